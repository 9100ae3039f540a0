"""Each side's chance of winning through a round."""

from collections.abc import Sequence

from pygame import FRect

from game.match.analysis import Review
from game.match.match import Match
from game.rules.phrase import Phrase
from game.ui.canvas import Canvas, Point

_MOST_POINTS = 240
_DASHES = (0, 3, 1, 6, 2, 4)


class ChanceGraph:
    """Lines differ in their dashes as well as in colour."""

    def __init__(self, match: Match, moves: int) -> None:
        self._sides = [" & ".join(match.names[seat] for seat in side) for side in match.sides]
        self._moves = max(moves, 1)
        self._plot = FRect()

    def position_at(self, point: Point) -> int | None:
        if not self._plot.inflate(24, 24).collidepoint(point):
            return None
        return round((point[0] - self._plot.x) / self._plot.w * self._moves)

    def draw(
        self, canvas: Canvas, panel: FRect, review: Review | None, at: int, marks: Sequence[int]
    ) -> None:
        theme, chances = canvas.theme, review.chances if review else ()
        canvas.box(panel, theme.sheet, 16, theme.sheet_edge)
        self._plot = plot = FRect(panel.x + 60, panel.y + 16, panel.w - 296, panel.h - 32)
        for percent in (0, 50, 100):
            y = plot.bottom - plot.h * percent / 100
            canvas.box(FRect(plot.x, y, plot.w, 1), theme.sheet_edge)
            label = Phrase("{value}%", value=percent)
            canvas.text(label, FRect(panel.x + 4, y - 10, 50, 20), 13, theme.muted, align="right")
        legend = FRect(plot.right + 18, panel.y + 8, 206, 23)
        canvas.text(Phrase("Chance of winning"), legend, 14, theme.muted)
        shown = sorted({*range(0, len(chances), 1 + self._moves // _MOST_POINTS), len(chances) - 1})
        for side, name in enumerate(self._sides):
            legend.y += 23
            style = theme.series[side], _DASHES[side]
            canvas.line(FRect(legend.x, legend.y, 30, legend.h), [(0, 0.5), (1, 0.5)], *style)
            canvas.text(name, FRect(legend.x + 40, legend.y, 112, legend.h), 14)
            if at < len(chances):
                now = Phrase("{value}%", value=round(100 * chances[at][side]))
                canvas.text(
                    now, FRect(legend.right - 52, legend.y, 52, legend.h), 14, align="right"
                )
            if len(chances) > 1:
                canvas.line(plot, [(i / self._moves, chances[i][side]) for i in shown], *style)
        for mark in marks:
            canvas.symbol("triangle", (self._x(mark), plot.bottom + 6), 13, theme.warning)
        canvas.box(FRect(self._x(at) - 1, plot.y - 6, 2, plot.h + 12), theme.text)

    def _x(self, position: int) -> float:
        return self._plot.x + self._plot.w * position / self._moves
