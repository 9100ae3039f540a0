"""The decision at the position: the coach's verdict, its reason, and the lines by rank."""

from functools import partial

from pygame import FRect

from game.match.analysis import Decision
from game.rules.phrase import Phrase
from game.ui.coaching import options
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.widgets import Button, Callback
from game.ui.parts.coach_words import DEEPER
from game.ui.screens.review.move_list import LARGE_MISTAKE
from game.ui.screens.review.study import Study

_PITCH = options.HEIGHT + 4
_TITLE = 34
_USUAL_REASON, _LONGEST_REASON = 76, 150


def _reason_height(canvas: Canvas, width: float, study: Study) -> float:
    needed = (canvas.height_of(option.reason, 16, width - 8) + 4 for option in study.options)
    return min(max([_USUAL_REASON, *needed]), _LONGEST_REASON)


def height_of(canvas: Canvas, width: float, study: Study) -> float:
    """The same for most decisions, so that the list above keeps still."""
    needed = _reason_height(canvas, width, study) + len(study.options) * _PITCH
    return _TITLE + max(needed, _USUAL_REASON + 4 * _PITCH)


def draw_decision(canvas: Canvas, room: FRect, study: Study, look_deeper: Callback) -> None:
    theme, decision, shown = canvas.theme, study.decision, study.shown
    if not (decision and shown):
        _draw_absence(canvas, room, study)
        return
    title = FRect(room.x + 4, room.y + 4, room.w - 8, 28)
    ink = theme.warning if decision.mistake else theme.accent_text
    name, hidden = study.match.names[decision.seat], decision.seat not in study.eyes
    width = 0 if hidden else min(canvas.measure(DEEPER, 14, True) + 28, 140)
    canvas.text(
        _verdict(decision), FRect(title.topleft, (title.w - width, title.h)), 19, ink, bold=True
    )
    if not hidden:
        corner = FRect(room.right - width, title.y - 3, width, 32)
        widgets.button(canvas, corner, Button("deeper", DEEPER, look_deeper), 14)
    words = Phrase("The other choices would show the cards of {name}", name=name)
    reason = FRect(title.x, title.bottom, title.w, _reason_height(canvas, room.w, study))
    canvas.text(words if hidden else shown.reason, reason, 16, wrap=True, top=True)
    row = FRect(room.x, reason.bottom + 2, room.w, options.HEIGHT)
    for rank, option in enumerate(study.options):
        play = partial(study.play_out, option)
        options.draw_plate(canvas, row, f"line:{rank}", option.moves == shown.moves, play)
        options.draw_option(canvas, row, option)
        row = row.move(0, _PITCH)
    if hidden:
        look = partial(study.choose_seat, decision.seat)
        widgets.button(canvas, row.inflate(-60, -8), Button("peek", Phrase("Show the cards"), look))


def _verdict(decision: Decision) -> Phrase:
    if decision.rank == 0:
        return Phrase("The best choice")
    if not decision.mistake:
        return Phrase("A good choice")
    if decision.cost < LARGE_MISTAKE:
        return Phrase("Not the best choice")
    return Phrase("A costly choice")


def _draw_absence(canvas: Canvas, room: FRect, study: Study) -> None:
    seat, words = study.seat, Phrase("The end of the round")
    if not study.at_end:
        span = study.spans[study.row]
        steps = study.round.steps[span.start : span.stop]
        seat, words = steps[0].seat, Phrase("There was nothing to choose here")
        if any(len(study.match.rules.legal(step.before)) > 1 for step in steps):
            words = Phrase("The coach has not looked at this move yet")
    draw_face(canvas, study.faces[seat], (room.centerx, room.y + 110), 120)
    below = FRect(room.x + 20, room.y + 180, room.w - 40, 60)
    canvas.text(words, below, 18, bold=True, align="centre", wrap=True)
