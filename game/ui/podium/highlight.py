"""How the round went: the sides' ways to their last card, and its finest moment."""

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.canvas import Canvas
from game.ui.faces import draw_face
from game.ui.podium.story import Story

_HEADING = 32
_WORDS = 84
_LOWEST_GRAPH, _HIGHEST_GRAPH = 70, 330
_MOST_POINTS = 120
_FACE = 30
_DASHES = (0, 3, 1)


def draw(canvas: Canvas, room: FRect, story: Story) -> None:
    heading = FRect(room.topleft, (room.w, _HEADING - 4))
    canvas.text(Phrase("How the round went"), heading, 20, bold=True)
    y, height = room.y + _HEADING, min(room.h - _HEADING - _WORDS - 6, _HIGHEST_GRAPH)
    if height >= _LOWEST_GRAPH:
        _graph(canvas, FRect(room.x, y, room.w, height), story)
        y += height + 6
    if story.highlight:
        words = FRect(room.x + 72, y, room.w - 72, min(room.bottom - y, _WORDS + 20))
        face = story.faces[story.highlight.seat]
        draw_face(canvas, face, (room.x + 29, words.centery), 58, "pleased")
        _star(canvas, (room.x + 52, words.centery + 20))
        canvas.text(story.highlight_words, words, 19, bold=True, wrap=True)


def _star(canvas: Canvas, centre: tuple[float, float]) -> None:
    canvas.symbol("circle", centre, 30, canvas.theme.accent)
    canvas.symbol("star", (centre[0], centre[1] - 1), 19, canvas.theme.on_accent)


def _shown_sides(story: Story) -> list[int]:
    """More than three lines are a tangle."""
    course = story.course
    by_finish = sorted(course.sides, key=lambda side: course.left[-1][course.sides.index(side)])
    seats = [by_finish[0][0], *story.highlight_seats, *story.match.people[:1]]
    seats += [side[0] for side in by_finish]
    sides = dict.fromkeys(course.sides.index(story.side_of(seat)) for seat in seats)
    return sorted(list(sides)[: len(_DASHES)], key=lambda side: course.left[-1][side])


def _graph(canvas: Canvas, rect: FRect, story: Story) -> None:
    """A line climbs as its side's cards go. The finish is along the top."""
    theme, course, sides = canvas.theme, story.course, _shown_sides(story)
    canvas.box(rect, theme.well, 16)
    faces_width = _FACE * (0.3 + 0.7 * len(course.sides[0]))
    plot = FRect(rect.x + 16, rect.y + 20, rect.w - 30 - faces_width, rect.h - 36)
    for square in range(int(plot.w / 5)):
        corner = plot.x + 5 * square, plot.y - 5 * (square % 2)
        canvas.box(FRect(corner, (5, 5)), theme.sheet_edge)
    turns = len(course.left) - 1
    most = max(left[side] for left in course.left for side in sides)

    def point(moment: int, side: int) -> tuple[float, float]:
        return moment / turns, 1 - course.left[moment][side] / most

    pitch = min(_FACE - 4, plot.h / (len(sides) - 1))
    above = plot.y - pitch
    for index, side in enumerate(sides):
        seats = course.sides[side]
        # Only its own turns, which makes a slope of what would be stairs.
        own = [n for n, turn in enumerate(course.turns, 1) if turn.seat in seats]
        moments = {0, *own[:: 1 + len(own) // _MOST_POINTS], turns}
        starred = (
            story.highlight.moment if story.highlight and story.highlight.seat in seats else None
        )
        points = [point(moment, side) for moment in sorted({*moments, starred or 0})]
        canvas.line(plot, points, theme.series[index], _DASHES[index])
        lowest = plot.bottom - pitch * (len(sides) - 1 - index)
        above = min(max(plot.bottom - plot.h * points[-1][1], above + pitch), lowest)
        for offset, seat in enumerate(seats):
            centre = plot.right + 6 + _FACE * (0.5 + 0.7 * offset), above
            draw_face(canvas, story.faces[seat], centre, _FACE)
    if story.highlight and story.highlight.moment:
        side = course.sides.index(story.side_of(story.highlight.seat))
        x, y = point(story.highlight.moment, side)
        _star(canvas, (plot.x + min(plot.w * x, plot.w - 8), plot.bottom - plot.h * y))
