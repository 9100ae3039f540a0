"""The review's first page: what went well, where the round turned, and what to practise."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match.analysis import Decision, SeatReport
from game.match.marks import decisive_mistake, is_strong, played_like, that_mattered
from game.rules.phrase import Phrase
from game.ui.coaching.options import draw_plate
from game.ui.kit import widgets
from game.ui.kit.art import shapes
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import character_of
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.language import Text
from game.ui.kit.theme import faded
from game.ui.kit.widgets import Button
from game.ui.parts.coach_words import percent
from game.ui.screens.review.study import Study
from game.ui.table import Needs

_NOTABLE_LUCK = 0.15
_ACCURATE, _CARELESS = 0.8, 0.5
_GAP, _LIKENESS = 8, 38
_LEAST_SQUEEZE = 0.8


def draw_summary(
    canvas: Canvas, room: FRect, study: Study, try_again: Callable[[int], object], app: Needs
) -> None:
    findings, seats = study.findings, study.findings.review.seats
    report = seats[study.seat] if seats else None
    head = FRect(room.topleft, (room.w, 84))
    mood: Mood = "thinking" if not findings.finished else "triumphant" if _won(study) else "pleased"
    draw_face(canvas, study.faces[study.seat], (head.x + 42, head.centery), 80, mood)
    words = FRect(head.x + 94, head.y, head.w - 94, head.h)
    if report and report.likeness:
        words.h -= _LIKENESS + 4
        _draw_likeness(canvas, FRect(words.bottomleft, (words.w, _LIKENESS)), study, report, app)
    canvas.text(_headline(study, report), words, 21, canvas.theme.accent_text, bold=True, wrap=True)
    if report is None or report.accuracy is None:
        return
    figures = FRect(room.x, head.bottom + 2, room.w, 104)
    _draw_figures(canvas, figures, study, report.accuracy, report)
    notes: list[tuple[str, str, Phrase, Text, int]] = []
    if swing := report.turning_point:
        title = Phrase("The turning point: move {number}", number=swing.step + 1)
        if (throw := _throw(study)) and throw.step == swing.step:
            title = Phrase("Move {number} gave the round away", number=swing.step + 1)
        notes.append(("turning-point", "graph", title, study.words_for(swing), swing.step))
    if habit := report.habit:
        notes.append(("habit", "hint", Phrase("A tip for next time"), habit.advice, habit.steps[0]))
    y = figures.bottom + _GAP

    def fit(texts: list[Text]) -> tuple[list[float], float]:
        heights = [canvas.height_of(text, 16, room.w - 24) if text else 0 for text in texts]
        spare = room.bottom - y - 80 - len(texts) * (46 + _GAP)
        return heights, min(spare / max(sum(heights), 1), 1)

    if best := _best_moment(study):
        title = Phrase("Well spotted: move {number}", number=best.step + 1)
        for reason in best.reason, "":  # without room for it, the title still leads there
            if fit([reason, *(note[3] for note in notes)])[1] > _LEAST_SQUEEZE:
                notes.insert(0, ("best", "crown", title, reason, best.step))
                break
    heights, squeeze = fit([note[3] for note in notes])
    for (name, icon, title, text, position), height in zip(notes, heights, strict=True):
        card = FRect(room.x, y, room.w, 46 + height * squeeze)
        draw_plate(canvas, card, name, False, partial(study.go_to, position))
        _draw_note(canvas, card, icon, title, text)
        y = card.bottom + _GAP
    _draw_second_tries(canvas, FRect(room.x, y, room.w, 76), study, try_again)


def _draw_likeness(
    canvas: Canvas, rect: FRect, study: Study, report: SeatReport, app: Needs
) -> None:
    """For somebody with a profile it leads to all their rounds."""
    words, left = Phrase("A style of your own"), rect.x + 14
    if person := app.store.people.who(study.match.first_players[study.seat]):
        onward = partial(app.routes.your_game, person, study.match.rules.name)
        draw_plate(canvas, rect, "your-game", False, onward)
        canvas.symbol("right", (rect.right - 18, rect.centery), 14, canvas.theme.muted)
    if level := played_like([report.likeness]):
        character, left = character_of(level), rect.x + rect.h + 6
        words = Phrase("You played like {name}", name=character.name)
        draw_face(canvas, character.face, (rect.x + rect.h / 2 + 2, rect.centery), rect.h - 6)
    canvas.text(words, FRect(left, rect.y, rect.right - left - 30, rect.h), 16, bold=True)


def _own(study: Study) -> list[Decision]:
    return [each for each in study.findings.review.decisions if each.seat == study.seat]


def _throw(study: Study) -> Decision | None:
    return decisive_mistake(_own(study)) if study.round.outcome and not _won(study) else None


def _best_moment(study: Study) -> Decision | None:
    """The best choice that was made where the next best was furthest behind."""

    def lead(decision: Decision) -> float:
        return decision.best.chance - decision.lines[1].chance

    decisions = _own(study) if study.findings.finished else []
    found = [each for each in decisions if each.rank == 0 and each.theme and each.lines[1:]]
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
    accuracy, throw = report.accuracy, _throw(study)
    if throw and throw.cost > report.given_away / 2:
        return Phrase("One move decided it, {name}", name=name)
    if accuracy is not None and accuracy < _CARELESS:
        return Phrase("Lots to learn here, {name}", name=name)
    if (accuracy or 0) >= _ACCURATE and not throw:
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
    with canvas.told(gap=" "):
        canvas.text(percent(accuracy), figure, 19, bold=True, align="centre")
        caption = FRect(tile.x + 4, tile.bottom - 23, 96, 20)
        canvas.text(Phrase("Accuracy"), caption, 13, theme.muted, align="centre")
    decisions = that_mattered(_own(study))
    count = Phrase(
        "{n} strong choice out of {all}",
        "{n} strong choices out of {all}",
        n=sum(map(is_strong, decisions)),
        all=len(decisions),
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
