"""How the round went: the sides' ways to their last card, and its finest moment."""

import math

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.screens.results.story import Story

_HEADING = 32
_WORDS = 64
_LOWEST_GRAPH, _HIGHEST_GRAPH = 66, 310
_MOST_POINTS = 120
_FACE = 30
_DASHES = (0, 3, 1, 0, 3, 1)


def draw(canvas: Canvas, room: FRect, story: Story) -> None:
    heading = FRect(room.topleft, (room.w, _HEADING - 4))
    canvas.text(Phrase("How the round went"), heading, 20, bold=True)
    y, height = room.y + _HEADING, min(room.h - _HEADING - _WORDS - 6, _HIGHEST_GRAPH)
    if height >= _LOWEST_GRAPH:
        _graph(canvas, FRect(room.x, y, room.w, height), story)
        y += height + 6
    if story.highlight:
        words = FRect(room.x + 72, y, room.w - 72, min(room.bottom - y, _WORDS + 40))
        face = story.faces[story.highlight.seat]
        draw_face(canvas, face, (room.x + 29, words.centery), 58, "pleased")
        _star(canvas, (room.x + 52, words.centery + 20))
        canvas.text(story.highlight_words, words, 19, bold=True, wrap=True)


def _star(canvas: Canvas, centre: tuple[float, float]) -> None:
    canvas.symbol("circle", centre, 30, canvas.theme.accent)
    canvas.symbol("star", (centre[0], centre[1] - 1), 19, canvas.theme.on_accent)


def _graph(canvas: Canvas, rect: FRect, story: Story) -> None:
    """A line climbs as its side's cards go. The finish is along the top."""
    theme, race = canvas.theme, story.race
    sides = sorted(range(len(race.sides)), key=lambda side: race.left[-1][side])
    canvas.box(rect, theme.well, 16)
    pitch = min(_FACE + 2, (rect.h - 38) / (len(sides) - 1))
    # Faces that have no room above each other stand in several files.
    files = math.ceil((_FACE - 4) / pitch)
    file_width = 2 + _FACE * (0.3 + 0.7 * len(race.sides[0]))
    plot = FRect(rect.x + 16, rect.y + 20, rect.w - 28 - files * file_width, rect.h - 38)
    for square in range(int(plot.w / 5)):
        corner = plot.x + 5 * square, plot.y - 5 * (square % 2)
        canvas.box(FRect(corner, (5, 5)), theme.sheet_edge)
    turns = len(race.left) - 1
    most = max(left[side] for left in race.left for side in sides)

    def point(moment: int, side: int) -> tuple[float, float]:
        return moment / turns, 1 - race.left[moment][side] / most

    above = plot.y - pitch
    for index, side in enumerate(sides):
        seats = race.sides[side]
        # Only its own turns, which makes a slope of what would be stairs.
        own = [n for n, turn in enumerate(race.turns, 1) if turn.seat in seats]
        moments = {0, *own[:: 1 + len(own) // _MOST_POINTS], turns}
        starred = (
            story.highlight.moment if story.highlight and story.highlight.seat in seats else None
        )
        points = [point(moment, side) for moment in sorted({*moments, starred or 0})]
        canvas.line(plot, points, theme.series[index], _DASHES[index])
        lowest = plot.bottom - pitch * (len(sides) - 1 - index)
        above = min(max(plot.bottom - plot.h * points[-1][1], above + pitch), lowest)
        for offset, seat in enumerate(seats):
            x = plot.right + 6 + file_width * (index % files) + _FACE * (0.5 + 0.7 * offset)
            canvas.symbol("circle", (x, above), _FACE + 7, theme.series[index])
            draw_face(canvas, story.faces[seat], (x, above), _FACE - 3)
    if story.highlight and story.highlight.moment:
        side = race.sides.index(story.side_of(story.highlight.seat))
        x, y = point(story.highlight.moment, side)
        _star(canvas, (plot.x + min(plot.w * x, plot.w - 8), plot.bottom - plot.h * y))
