"""Each side's chance of winning through a round."""

from collections.abc import Sequence

from pygame import FRect

from game.match.analysis import Review
from game.match.match import Match
from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.canvas import Canvas, Point
from game.ui.faces import draw_face

_MOST_POINTS = 240
_KEY, _KEYS_IN_A_COLUMN = 216, 3
_MARK = 24
_DASHES = (0, 3, 1, 6, 2, 4)


class ChanceGraph:
    """Lines differ in their dashes as well as in colour."""

    def __init__(self, match: Match, faces: Sequence[str], moves: int) -> None:
        self._sides = match.sides
        self._names = match.names
        self._faces = faces
        self._moves = max(moves, 1)
        self._plot = FRect()

    def position_at(self, point: Point) -> int | None:
        if not self._plot.inflate(24, 24).collidepoint(point):
            return None
        return round((point[0] - self._plot.x) / self._plot.w * self._moves)

    def draw(
        self, canvas: Canvas, panel: FRect, review: Review | None, at: int, marks: Sequence[int]
    ) -> None:
        """`marks` are the moves of the mistakes, which are numbered as in their list."""
        theme, chances = canvas.theme, review.chances if review else ()
        widgets.panel(canvas, panel)
        width = _KEY * -(-len(self._sides) // _KEYS_IN_A_COLUMN)
        legend = FRect(panel.right - width - 8, panel.y + 8, width, panel.h - 16)
        self._plot = plot = FRect(panel.x + 72, panel.y + 20, panel.w - width - 104, panel.h - 44)
        canvas.box(plot.inflate(16, 16), theme.well, 12)
        for percent in (0, 50, 100):
            y = plot.bottom - plot.h * percent / 100
            canvas.box(FRect(plot.x, y, plot.w, 1), theme.sheet_edge)
            label = Phrase("{value}%", value=percent)
            canvas.text(label, FRect(panel.x + 8, y - 10, 52, 20), 13, theme.muted, align="right")
        self._draw_legend(canvas, legend, chances[at] if at < len(chances) else ())
        canvas.box(FRect(self._x(at) - 1.5, plot.y - 8, 3, plot.h + 16), theme.text, 1.5)
        shown = sorted({*range(0, len(chances), 1 + self._moves // _MOST_POINTS), len(chances) - 1})
        for side in range(len(self._sides) if len(chances) > 1 else 0):
            points = [(i / self._moves, chances[i][side]) for i in shown]
            canvas.line(plot, points, theme.series[side], _DASHES[side])
        left = plot.x - _MARK
        for before, mark in enumerate(sorted(marks)):  # close ones stand side by side
            last = plot.right - _MARK * (len(marks) - 1 - before)
            left, number = min(max(self._x(mark), left + _MARK), last), marks.index(mark) + 1
            centre = left, plot.bottom + 8
            widgets.badge(canvas, centre, str(number), _MARK, (theme.warning, theme.sheet))

    def _draw_legend(self, canvas: Canvas, room: FRect, chances: Sequence[float]) -> None:
        theme = canvas.theme
        canvas.text(Phrase("Chance of winning"), FRect(room.topleft, (room.w, 24)), 15, bold=True)
        height = (room.h - 24) / min(len(self._sides), _KEYS_IN_A_COLUMN)
        size = min(height - 3, 44 if len(self._sides[0]) == 1 else 32)
        for side, seats in enumerate(self._sides):
            column, line = divmod(side, _KEYS_IN_A_COLUMN)
            key = FRect(room.x + _KEY * column, room.y + 24 + height * line, _KEY - 12, height)
            for index, seat in enumerate(seats):
                centre = key.x + size * (0.5 + 0.7 * index), key.centery
                draw_face(canvas, self._faces[seat], centre, size)
            left = key.x + size * (0.3 + 0.7 * len(seats)) + 6
            name = FRect(left, key.centery - 15, key.right - 50 - left, 22)
            canvas.text(" & ".join(self._names[seat] for seat in seats), name, 14)
            sample = FRect(left + 2, name.bottom, 56, 6)
            canvas.line(sample, [(0, 0.5), (1, 0.5)], theme.series[side], _DASHES[side])
            if chances:
                now = Phrase("{value}%", value=round(100 * chances[side]))
                figure = FRect(key.right - 50, key.y, 50, key.h)
                canvas.text(now, figure, 16, bold=True, align="right")

    def _x(self, position: int) -> float:
        return self._plot.x + self._plot.w * position / self._moves
