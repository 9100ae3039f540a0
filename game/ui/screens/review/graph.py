"""Each side's chance of winning through a round, with the mistakes and the large swings."""

from functools import partial

from pygame import FRect

from game.match.analysis import Swing
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import draw_face
from game.ui.kit.language import joined, listed
from game.ui.kit.nodes import Role
from game.ui.parts.coach_words import percent
from game.ui.screens.review.move_list import LARGE_MISTAKE
from game.ui.screens.review.study import Study

_MOST_POINTS = 240
_KEY, _KEYS_IN_A_COLUMN = 124, 3
_MARK = 24
_DASHES = (0, 3, 1, 6, 2, 4)
_SWING_ICONS = {"choice": "hint", "draw": "card", "hidden": "eye"}


class ChanceGraph:
    """Lines differ in their dashes as well as in colour."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._plot = FRect()

    @property
    def _moves(self) -> int:
        return max(len(self._study.round.steps), 1)

    def covers(self, point: Point) -> bool:
        return self._plot.inflate(24, 24).collidepoint(point)

    def position_at(self, point: Point) -> int:
        return round((point[0] - self._plot.x) / self._plot.w * self._moves)

    def _x(self, position: float) -> float:
        return self._plot.x + self._plot.w * position / self._moves

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        theme, study = canvas.theme, self._study
        chances, sides = study.findings.review.chances, study.match.sides
        widgets.panel(canvas, panel)
        width = _KEY * -(-len(sides) // _KEYS_IN_A_COLUMN)
        self._plot = plot = FRect(panel.x + 68, panel.y + 68, panel.w - width - 96, panel.h - 88)
        canvas.box(plot.inflate(16, 16), theme.well, 12)
        for share in (0, 0.5, 1):
            y = plot.bottom - plot.h * share
            canvas.box(FRect(plot.x, y, plot.w, 1), theme.sheet_edge)
            label = FRect(panel.x + 8, y - 10, 48, 20)
            with canvas.untold():
                canvas.text(percent(share), label, 13, theme.muted, align="right")
        self._draw_legend(canvas, FRect(plot.right + 18, plot.y - 8, width, plot.h + 16))
        cursor = FRect(self._x(study.position) - 1.5, plot.y - 8, 3, plot.h + 16)
        canvas.box(cursor, theme.text, 1.5)
        shown = sorted({*range(0, len(chances), 1 + self._moves // _MOST_POINTS), len(chances) - 1})
        for side in range(len(sides) if len(chances) > 1 else 0):
            points = [(n / self._moves, chances[n][side]) for n in shown]
            canvas.line(plot, points, theme.series[side], _DASHES[side])
        for mistake in study.mistakes:
            size = 17 if mistake.cost >= LARGE_MISTAKE else 11
            canvas.symbol("triangle", (self._x(mistake.step), plot.bottom + 8), size, theme.warning)
        turn = partial(study.next_turn, 1)
        canvas.control(
            "graph",
            plot.inflate(16, 16),
            turn,
            Phrase("Chance of winning"),
            Role.STEPPER,
            pointer=False,
            adjust=study.step,
        )
        self._draw_swings(canvas, FRect(panel.x + 16, panel.y + 8, panel.w - 32, 46))

    def _draw_swings(self, canvas: Canvas, row: FRect) -> None:
        """The nearest is named, or the turning point. Of a crowd, the largest is marked."""
        study, theme = self._study, canvas.theme
        review = study.findings.review
        if not review.swings:
            words = Phrase("The chances never changed much at once")
            canvas.text(words if study.findings.finished else "", row.move(10, 0), 15, theme.muted)
            return

        def size(swing: Swing) -> float:
            return review.chances[swing.end][swing.side] - review.chances[swing.step][swing.side]

        def distance(swing: Swing) -> int:
            return max(swing.step - study.position, study.position - swing.end + 1, 0)

        named = min(review.swings, key=distance)
        if not study.detailed:
            named = review.seats[study.seat].turning_point or max(review.swings, key=size)
        taken: list[float] = []
        for swing in [named, *sorted(review.swings, key=size, reverse=True)]:
            x = self._x(swing.end - 0.5)
            if all(abs(x - other) > _MARK + 2 for other in taken):
                taken.append(x)
                mark = FRect(0, 0, _MARK, _MARK).move_to(center=(x, self._plot.y))
                canvas.box(FRect(x - 0.5, mark.bottom, 1, self._plot.h - _MARK / 2), theme.outline)
                _draw_mark(canvas, mark.center, swing, swing is named)
                go = partial(study.go_to, swing.step)
                canvas.control(
                    f"swing:{swing.step}",
                    mark,
                    go,
                    study.words_for(swing),
                    parent="graph",
                    focusable=False,
                )
        stepper = FRect(row.right - 210, row.centery - 20, 210, 40)
        label, arrows = Phrase("Big swings"), ("left", "right")
        widgets.stepper(
            canvas, stepper, "swings", label, label, study.next_swing, arrows, repeats=False
        )
        _draw_mark(canvas, (row.x + 18, row.centery), named, True)
        words = Phrase("Move {number}: {what}", number=named.step + 1, what=study.words_for(named))
        canvas.text(words, FRect(row.x + 40, row.y, row.w - 258, row.h), 15, theme.text, wrap=True)

    def _draw_legend(self, canvas: Canvas, room: FRect) -> None:
        theme, study = canvas.theme, self._study
        sides, chances = study.match.sides, study.findings.review.chances
        title = FRect(room.x, room.y - 4, room.w, 20)
        canvas.text(Phrase("Chance of winning"), title, 13, theme.muted)
        room = FRect(title.bottomleft, (room.w, room.h - 12))
        height = room.h / min(len(sides), _KEYS_IN_A_COLUMN)
        size = min(height - 3, 44 if len(sides[0]) == 1 else 32)
        for side, seats in enumerate(sides):
            column, line = divmod(side, _KEYS_IN_A_COLUMN)
            key = FRect(room.x + _KEY * column, room.y + height * line, _KEY - 10, height)
            for index, seat in enumerate(seats):
                centre = key.x + size * (0.5 + 0.7 * index), key.centery
                draw_face(canvas, study.faces[seat], centre, size)
            left = key.x + size * (0.3 + 0.7 * len(seats)) + 6
            figure = FRect(left, key.centery - 16, key.right - left, 24)
            if study.position < len(chances):
                chance = percent(chances[study.position][side])
                who = listed([study.match.names[seat] for seat in seats])
                with canvas.told(joined([who, chance], " "), about="graph"):
                    canvas.text(chance, figure, 16, bold=True)
            sample = FRect(left + 2, figure.bottom, 44, 6)
            canvas.line(sample, [(0, 0.5), (1, 0.5)], theme.series[side], _DASHES[side])


def _draw_mark(canvas: Canvas, centre: Point, swing: Swing, named: bool) -> None:
    theme = canvas.theme
    fill, ink = (theme.accent, theme.on_accent) if named else (theme.key, theme.text)
    canvas.box(FRect(0, 0, _MARK, _MARK).move_to(center=centre), fill, _MARK / 2, ink, 1.2)
    canvas.icon(_SWING_ICONS[swing.kind], centre, 16, ink)
