"""A person's rating: its card on the map, and the sheet with its graph."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect, Surface

from game.progress.protocol import PROGRESS
from game.progress.rating import PROVISIONAL_ROUNDS, Rating
from game.progress.strength import Estimate
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.ui.kit import illustrations, widgets
from game.ui.kit.art.cache import cached
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.theme import faded
from game.ui.kit.widgets import Callback
from game.ui.parts.last_table import current_person
from game.ui.screens.journey import Needs
from game.ui.shell.scene import Scene

_MOST_POINTS = 80
_CHOICE = Phrase("Play for a rating")
_RULES = {
    "chart": Phrase("A win raises your rating, and a loss lowers it. A surprise moves it most."),
    "hint": Phrase("Help or giving up makes a rated round a loss. Twelves always asks first."),
    "clock": Phrase("Leaving it for later is free, but until it ends no other round is rated."),
    "people": Phrase("Nor is a round with a guest, a head start, the tutor or pictures."),
}


def draw_card(canvas: Canvas, rect: FRect, rating: Rating | None, show: Callback) -> None:
    """Without a rating it only leads to the sheet on which one can be chosen."""
    theme = canvas.theme
    lit = canvas.attention.hovered == "rating"
    canvas.box(rect, theme.key if lit else theme.sheet, 20, "#ffffff", 1.5)
    canvas.control("rating", rect, show, radius=20)
    line = FRect(rect.x + 16, rect.y + 8, rect.w - 56, 24)
    canvas.text(Phrase("Your rating") if rating else _CHOICE, line, 16, bold=True)
    canvas.symbol("right", (rect.right - 22, line.centery + 2), 15, theme.text)
    if not rating:
        return
    figure = FRect(line.x, line.bottom - 2, 104, 48)
    canvas.text(
        str(rating.points) if rating.history else "?", figure, 38, theme.accent_text, bold=True
    )
    canvas.text(_certainty(rating), FRect(line.x, figure.bottom - 4, rect.w - 28, 26), 14)
    if len(rating.history) > 1:
        values = [each.value for each in rating.history[-30:]]
        spark = FRect(figure.right + 8, figure.y + 8, rect.right - figure.right - 26, 32)
        canvas.line(spark, _points(values, min(values) - 1, max(values) + 1), theme.accent_text)


def _certainty(rating: Rating) -> Phrase:
    if not rating.history:
        return Phrase("No round has counted yet")
    if rating.provisional:
        left = PROVISIONAL_ROUNDS - len(rating.history)
        return Phrase("Provisional for {n} more round", "Provisional for {n} more rounds", n=left)
    return Phrase("Give or take {points}", points=10 * round(rating.estimate.deviation / 10))


def _points(values: Sequence[float], low: float, high: float) -> list[Point]:
    return [(i / (len(values) - 1), (each - low) / (high - low)) for i, each in enumerate(values)]


class RatingSheet(Scene[Needs]):
    overlay = True
    preferred_focus = ("close",)

    def __init__(self, app: Needs, game: str, rating: Rating) -> None:
        super().__init__(app)
        self._game, self._rating = game, rating

    def _choose(self, rated: bool) -> None:
        people, person = self.app.store.people, current_person(self.app)
        people.admit([person.player()])
        people.change_aids(person.id, rated=rated)

    def draw(self, canvas: Canvas) -> None:
        theme, rating = canvas.theme, self._rating
        title = Phrase("Your rating in {game}", game=GAMES[self._game].title)
        body = widgets.sheet(canvas, 1160, 650, title)
        rated, graph = current_person(self.app).aids.rated, FRect(body.topleft, (730, body.h))
        line = FRect(body.x + 760, body.y - 58, body.w - 760, 70)
        if rated:
            self._draw_graph(canvas, graph)
            figure = str(rating.points) if rating.history else "?"
            with canvas.told():
                canvas.text(figure, line, 56, theme.accent_text, bold=True)
                canvas.text(_certainty(rating), FRect(line.bottomleft, (line.w, 28)), 18, bold=True)
        else:
            canvas.box(graph, theme.well, 20)
            about = Phrase("A rating is a number that tells how strongly you play. You choose.")
            illustrations.nothing_yet(canvas, graph, "tortoise", about)
        row = FRect(line.x, line.bottom + 38, line.w, 52)
        widgets.switch(canvas, row, "rated", _CHOICE, rated, partial(self._choose, not rated))
        rule = FRect(line.x + 44, row.bottom + 4, line.w - 44, 96)
        for icon, words in _RULES.items():
            canvas.icon(icon, (line.x + 15, rule.centery), 28, theme.accent_text)
            canvas.text(words, rule, 17, wrap=True)
            rule.y += rule.h
        widgets.way_out(canvas, body, self.back)

    def _draw_graph(self, canvas: Canvas, rect: FRect) -> None:
        """Between a line for each character. The band is one deviation each way."""
        theme, history = canvas.theme, self._rating.history
        canvas.box(rect, theme.well, 20)
        plot = FRect(rect.x + 116, rect.y + 30, rect.w - 156, rect.h - 86)
        levels = [level_number.rating for level_number in PROGRESS[self._game].opponents]
        shown = _thinned(history)
        low = min(levels[0], *(each.value - each.deviation for each in shown), math.inf)
        high = max(levels[-1], *(each.value + each.deviation for each in shown), -math.inf)

        def height(value: float) -> float:
            return plot.bottom - plot.h * (value - low) / (high - low)

        free = math.inf
        for character, points in zip(CHARACTERS, levels, strict=True):
            canvas.box(FRect(plot.x, height(points), plot.w, 1), faded(theme.outline, 0.6))
            y = free = min(height(points), free - 26)  # close levels keep their labels apart
            draw_face(canvas, character.face, (rect.x + 34, y), 38)
            with canvas.told(f"{character.name} {points}"):
                canvas.text(str(points), FRect(rect.x + 58, y - 11, 54, 22), 14, theme.muted)
        if not history:
            return
        if theme.flat:
            for by in (-1, 1):
                edge = [each.value + by * each.deviation for each in shown]
                canvas.line(plot, _points(edge, low, high), theme.muted, dash=1)
        else:
            area = canvas.to_pixels(plot)
            band = _band(area.size, shown, low, high, faded(theme.accent, 0.2))
            canvas.layers.append((band, area.topleft))
        canvas.line(plot, _points([each.value for each in shown], low, high), theme.accent_text)
        draw_face(
            canvas,
            current_person(self.app).face,
            (plot.right, height(history[-1].value)),
            48,
            "pleased",
        )
        below = FRect(plot.x, rect.bottom - 34, plot.w, 24)
        rounds = Phrase("{n} round that counts", "{n} rounds that count", n=len(history))
        canvas.text(rounds, below, 15, theme.muted, align="centre")


def _thinned(history: Sequence[Estimate]) -> tuple[Estimate, ...]:
    """Evenly spaced, from the first to the last. A single one is there twice, to make a line."""
    count = min(max(len(history), 2), _MOST_POINTS) if history else 0
    return tuple(history[round(i * (len(history) - 1) / (count - 1))] for i in range(count))


@cached
def _band(
    size: tuple[int, int], shown: tuple[Estimate, ...], low: float, high: float, colour: str
) -> Surface:
    above = _points([each.value + each.deviation for each in shown], low, high)
    below = _points([each.value - each.deviation for each in shown], low, high)
    picture = Surface(size, pygame.SRCALPHA)
    outline = [(x * size[0], (1 - y) * size[1]) for x, y in (*above, *reversed(below))]
    pygame.draw.polygon(picture, colour, outline)
    return picture
