"""Each person's results, and their skill over time."""

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.statistics import Statistics, people, statistics
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.language import Text, decimal
from game.ui.scene import Scene
from game.ui.scenes.rules import GAME_CHOICES
from game.ui.wording import LEVEL_NAMES

_HEADINGS = [
    Phrase("Played"),
    Phrase("Won"),
    Phrase("Streak"),
    Phrase("Best streak"),
    Phrase("Points"),
]
_MOST_PLOTTED = 60
_TABLE_HEIGHT = 556


class StatisticsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._summaries = [*app.store.history(), *app.store.unfinished()]
        self._people = people(self._summaries)
        self._person = 0
        self._figures = Statistics([], [])
        self._choose_game(self._summaries[0].game if self._summaries else GAME_CHOICES[0][0])

    def _choose_game(self, game: str) -> None:
        self._game = game
        if self._people:
            self._figures = statistics(self._summaries, self._people[self._person], game)

    def scroll(self, pages: int) -> None:
        self._person = (self._person + pages) % max(len(self._people), 1)
        self._choose_game(self._game)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1200, 680, Phrase("Statistics"))
        tabs = FRect(body.right - 320, body.y - 54, 320, 42)
        widgets.choice(canvas, tabs, "game", GAME_CHOICES, self._game, self._choose_game)
        if self._people:
            name, rect = self._people[self._person], tabs.move(-340, 0)
            widgets.stepper(canvas, rect, "person", name, self.scroll, ("left", "right"))
        if self._figures.rows or self._figures.skill:
            self._draw_table(canvas, FRect(body.x, body.y + 12, 720, 42))
            self._draw_skill(canvas, FRect(body.right - 390, body.y + 12, 390, 470))
        else:
            note = Phrase("Play a game to its end, and its figures appear here.")
            canvas.text(note, body.inflate(0, -200), 18, canvas.theme.muted, align="centre")
        widgets.way_out(canvas, body, self.back, back=True)

    def _draw_table(self, canvas: Canvas, row: FRect) -> None:
        lines: list[list[Text]] = [[Phrase("Against"), *_HEADINGS]]
        for each in self._figures.rows:
            against = LEVEL_NAMES[each.level] if each.level else Phrase("People")
            if each.assisted:
                against = Phrase("{against}, with help", against=against)
            figures = each.played, each.wins, each.streak, each.best_streak, each.points
            lines.append([against, *map(str, figures)])
        row.h = min(row.h, _TABLE_HEIGHT / len(lines) - 1)
        for index, (caption, *cells) in enumerate(lines):
            colour = canvas.theme.text if index else canvas.theme.muted
            if index % 2:
                canvas.box(row, canvas.theme.well, 10)
            canvas.text(caption, FRect(row.x + 14, row.y, 196, row.h), 16, colour)
            room = FRect(row.x + 214, row.y, row.w - 220, row.h)
            for text, cell in zip(cells, widgets.columns(room, len(cells), 4), strict=True):
                canvas.text(text, cell, 16 if index else 15, colour, align="centre")
            row.y += row.h + 1

    def _draw_skill(self, canvas: Canvas, panel: FRect) -> None:
        theme, losses = canvas.theme, self._figures.skill[-_MOST_PLOTTED:]
        canvas.box(panel, theme.well, 16)
        line = FRect(panel.x + 20, panel.y + 12, panel.w - 40, 32)
        canvas.text(Phrase("Skill over time"), line, 18, bold=True)
        if not losses:
            empty = Phrase("Review a round that you played without help, and it appears here.")
            canvas.text(empty, panel.inflate(-80, -120), 16, theme.muted, align="centre", wrap=True)
            return
        note = Phrase(
            "Chance of winning given away per decision, in each round that you reviewed. "
            "Nearer the top is better."
        )
        canvas.text(note, FRect(line.x, panel.bottom - 92, line.w, 80), 14, theme.muted, wrap=True)
        plot = FRect(panel.x + 80, panel.y + 70, panel.w - 104, panel.h - 180)
        worst = max([*losses, 0.01])
        for share in (0, 0.5, 1):
            y = plot.y + share * plot.h
            canvas.box(FRect(plot.x, y, plot.w, 1), theme.sheet_edge)
            label = Phrase("{value}%", value=decimal(100 * worst * share))
            canvas.text(label, FRect(panel.x + 6, y - 12, 64, 24), 14, theme.muted, align="right")
        points = [
            ((i + 0.5) / len(losses), 1 - max(loss, 0) / worst) for i, loss in enumerate(losses)
        ]
        if len(points) > 1:
            canvas.line(plot, points, theme.series[0])
        for x, y in points:
            canvas.symbol(
                "circle", (plot.x + x * plot.w, plot.bottom - y * plot.h), 9, theme.series[0]
            )
