"""The review's first page: what went well, where the round turned, and what to practise."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match.analysis import Decision, SeatReport
from game.rules.phrase import Phrase
from game.ui.coaching.options import draw_plate
from game.ui.kit import widgets
from game.ui.kit.art import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.language import Text
from game.ui.kit.theme import faded
from game.ui.kit.widgets import Button
from game.ui.parts.coach_words import percent
from game.ui.screens.review.study import Study

_NOTABLE_LUCK = 0.15
_ACCURATE = 0.8
_GAP = 8


def draw_summary(
    canvas: Canvas, room: FRect, study: Study, try_again: Callable[[int], object]
) -> None:
    findings, seats = study.findings, study.findings.review.seats
    report = seats[study.seat] if seats else None
    head = FRect(room.topleft, (room.w, 84))
    mood: Mood = "thinking" if not findings.finished else "triumphant" if _won(study) else "pleased"
    draw_face(canvas, study.faces[study.seat], (head.x + 42, head.centery), 80, mood)
    words = FRect(head.x + 94, head.y, head.w - 94, head.h)
    canvas.text(_headline(study, report), words, 21, canvas.theme.accent_text, bold=True, wrap=True)
    if report is None or report.accuracy is None:
        return
    figures = FRect(room.x, head.bottom + 2, room.w, 104)
    _draw_figures(canvas, figures, study, report.accuracy, report)
    notes = []
    if swing := report.turning_point:
        title = Phrase("The turning point: move {number}", number=swing.step + 1)
        notes.append(("turning-point", "graph", title, study.words_for(swing), swing.step))
    if habit := report.habit:
        notes.append(("habit", "hint", Phrase("A tip for next time"), habit.advice, habit.steps[0]))
    y = figures.bottom + _GAP

    def fit(texts: list[Phrase]) -> tuple[list[float], float]:
        heights = [canvas.height_of(text, 16, room.w - 24) for text in texts]
        spare = room.bottom - y - 80 - len(texts) * (46 + _GAP)
        return heights, min(spare / max(sum(heights), 1), 1)

    if (best := _best_moment(study)) and fit([best.reason, *(n[3] for n in notes)])[1] > 0.8:
        title = Phrase("Well spotted: move {number}", number=best.step + 1)
        notes.insert(0, ("best", "crown", title, best.reason, best.step))
    heights, squeeze = fit([note[3] for note in notes])
    for (name, icon, title, text, position), height in zip(notes, heights, strict=True):
        card = FRect(room.x, y, room.w, 46 + height * squeeze)
        draw_plate(canvas, card, name, False, partial(study.go_to, position))
        _draw_note(canvas, card, icon, title, text)
        y = card.bottom + _GAP
    _draw_second_tries(canvas, FRect(room.x, y, room.w, 76), study, try_again)


def _best_moment(study: Study) -> Decision | None:
    """The best choice that was made where the next best was furthest behind."""

    def lead(decision: Decision) -> float:
        return decision.best.chance - decision.lines[1].chance

    decisions = study.findings.review.decisions if study.findings.finished else ()
    found = [
        d for d in decisions if d.seat == study.seat and d.rank == 0 and d.theme and d.lines[1:]
    ]
    return max(found, key=lead, default=None)


def _won(study: Study) -> bool:
    outcome = study.round.outcome
    return outcome is not None and study.seat in outcome.winners


def _headline(study: Study, report: SeatReport | None) -> Phrase:
    findings, name = study.findings, study.match.names[study.seat]
    if findings.working:
        return Phrase("The coach is looking at the round…")
    if report is None or not findings.finished:
        failure = Phrase("The coach could not finish this review")
        return failure if findings.failed else Phrase("The review is not finished")
    if _won(study):
        return Phrase("Well done, {name}!", name=name)
    if (report.accuracy or 0) >= _ACCURATE:
        return Phrase("You played well, {name}!", name=name)
    return Phrase("Good try, {name}!", name=name)


def _draw_figures(
    canvas: Canvas, tile: FRect, study: Study, accuracy: float, report: SeatReport
) -> None:
    theme, centre = canvas.theme, (tile.x + 52, tile.y + 42)
    canvas.box(tile, theme.panel, 14)
    canvas.put(
        shapes.dial(canvas.px(74), round(12 * accuracy), theme.accent, faded(theme.text, 0.2)),
        centre,
    )
    figure = FRect(0, 0, 52, 28).move_to(center=centre)
    canvas.text(percent(accuracy), figure, 19, bold=True, align="centre")
    caption = FRect(tile.x + 4, tile.bottom - 23, 96, 20)
    canvas.text(Phrase("Accuracy"), caption, 13, theme.muted, align="centre")
    good = report.decisions - len(study.mistakes)
    count = Phrase(
        "{n} good choice out of {all}",
        "{n} good choices out of {all}",
        n=good,
        all=report.decisions,
    )
    line = FRect(tile.x + 108, tile.y + 4, tile.w - 116, 48)
    canvas.text(count, line, 18, bold=True, wrap=True)
    if study.findings.finished:
        canvas.text(_luck(report), line.move(0, 48), 15, theme.muted, wrap=True)


def _luck(report: SeatReport) -> Phrase:
    if abs(report.luck) < _NOTABLE_LUCK:
        return Phrase("The cards were neither lucky nor unlucky")
    if report.luck > 0:
        return Phrase("The cards were on your side")
    if report.given_away > -report.luck:
        return Phrase("Some bad luck, but your choices mattered more")
    return Phrase("The cards were against you")


def _draw_note(canvas: Canvas, card: FRect, icon: str, title: Text, words: Text) -> None:
    theme = canvas.theme
    canvas.icon(icon, (card.x + 22, card.y + 20), 20, theme.accent_text)
    canvas.text(title, FRect(card.x + 40, card.y + 6, card.w - 70, 28), 17, bold=True)
    canvas.symbol("right", (card.right - 18, card.y + 20), 14, theme.muted)
    below = FRect(card.x + 12, card.y + 36, card.w - 24, card.h - 40)
    canvas.text(words, below, 16, wrap=True, top=True)


def _draw_second_tries(
    canvas: Canvas, room: FRect, study: Study, try_again: Callable[[int], object]
) -> None:
    costliest = sorted(study.mistakes, key=lambda each: (-each.cost, -each.step))[:3]
    title = Phrase("Can you find a better move?")
    if not costliest:
        title = Phrase("No clear mistake was found.")
    if costliest or study.findings.finished:
        canvas.text(title, FRect(room.topleft, (room.w, 30)), 17, bold=True, align="centre")
    buttons = [
        Button(f"try:{n}", Phrase("Move {number}", number=d.step + 1), partial(try_again, d.step))
        for n, d in enumerate(costliest)
    ]
    if buttons:
        widgets.button_row(canvas, FRect(room.x, room.y + 32, room.w, 44), buttons, 16)
