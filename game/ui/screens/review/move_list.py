"""The round as a list: who played which cards, and what it cost."""

from functools import partial

from pygame import FRect

from game.match.analysis import Decision
from game.match.narration import move_told
from game.rules.phrase import Phrase
from game.ui.coaching.lines import draw_pieces
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import joined
from game.ui.kit.nodes import Role
from game.ui.kit.widgets import Button
from game.ui.screens.review.study import Study
from game.ui.table.seats import ALARM

_ROW = 38
_ARROWS = 42
_PAGING = {
    "up": Phrase("Previous", context="page or value"),
    "down": Phrase("Next", context="page or value"),
}
LARGE_MISTAKE = 0.1
_NEGLIGIBLE = 0.005
_AMBER = "#ffc94d", "#2b1f00"


class MoveList:
    """It follows the position. Its arrows turn a page, and take the position along."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._top = 0
        self.area = FRect()

    def draw(self, canvas: Canvas, room: FRect) -> None:
        study, count = self._study, int(room.h // _ROW)
        self.area, spans = room, study.spans
        top = min(max(self._top, study.row - count + 2), study.row - 1)
        self._top = top = max(min(top, len(spans) - count), 0)
        rows = FRect(room.topleft, (room.w - _ARROWS - 4, room.h))
        canvas.box(room, canvas.theme.well, 14)
        for index, span in enumerate(spans[top : top + count]):
            rect = FRect(rows.x, rows.y + room.h / count * index, rows.w, room.h / count)
            self._draw_row(canvas, rect, span, top + index == study.row and not study.at_end)
        canvas.control(
            "list",
            rows,
            partial(study.next_row, 1),
            Phrase("Moves"),
            Role.CHOICE,
            radius=14,
            pointer=False,
            adjust=study.step,
        )
        for name, by, y in (("up", -count, room.y + 4), ("down", count, room.bottom - _ARROWS)):
            target = min(max(study.row + by, 0), len(spans) - 1)
            action = None if target == study.row else partial(study.go_to, spans[target].start)
            centre = rows.right + _ARROWS / 2, y + _ARROWS / 2 - 2
            widgets.icon_button(
                canvas, centre, Button(name, _PAGING[name], action), name, 38, False
            )
        rail = FRect(rows.right + _ARROWS / 2 - 2, room.y + 54, 4, room.h - 108)
        canvas.box(rail, canvas.theme.outline, 2)
        knob = rail.centerx, rail.y + rail.h * max(study.row, 0) / max(len(spans) - 1, 1)
        canvas.symbol("circle", knob, 14, canvas.theme.accent)

    def _draw_row(self, canvas: Canvas, rect: FRect, span: range, current: bool) -> None:
        study, theme, name = self._study, canvas.theme, f"list:{span.start}"
        steps = study.round.steps[span.start : span.stop]
        if current or canvas.attention.hovered == name:
            canvas.box(rect, theme.key, 14, theme.accent if current else "", 2)
        number = FRect(rect.x + 4, rect.y, 36, rect.h)
        canvas.text(str(span.start + 1), number, 13, theme.muted, align="right")
        draw_face(canvas, study.faces[steps[0].seat], (rect.x + 62, rect.centery), 32)
        pieces = study.pieces(span.start, tuple(step.move for step in steps))
        decision = study.findings.decisions.get(span.start)
        width = max(canvas.measure(_cost(decision), 14, True) + 8, 56) if decision else 56
        draw_pieces(canvas, FRect(rect.x + 86, rect.centery - 17, rect.w - 96 - width, 34), pieces)
        if decision:
            badge = FRect(rect.right - 6 - width, rect.centery - 13, width, 26)
            _draw_cost(canvas, badge, decision)
        moves = [move_told(study.round, index).words for index in span]
        told = joined([study.match.names[steps[0].seat], joined(moves, ", ")], " ")
        go = partial(study.go_to, span.start)
        canvas.option("list", span.start, rect.inflate(0, -2), go, current, told)


def _cost(decision: Decision) -> Phrase:
    return Phrase("{value}%", value=f"−{max(round(100 * decision.cost), 1)}")


def _draw_cost(canvas: Canvas, rect: FRect, decision: Decision) -> None:
    theme, ink = canvas.theme, canvas.theme.muted
    if decision.cost < _NEGLIGIBLE and not decision.mistake:
        canvas.symbol("tick", rect.center, 16, theme.hint)
        return
    if decision.mistake:
        fill, ink = (ALARM, "#ffffff") if decision.cost >= LARGE_MISTAKE else _AMBER
        canvas.box(rect, fill, 13)
    canvas.text(_cost(decision), rect.inflate(-6, 0), 14, ink, bold=True, align="centre")
