"""The parts of the review's side panel: whose play is looked at, the verdict, and the mistakes."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.match.analysis import Decision, SeatReport
from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.faces import draw_face
from game.ui.language import Text, decimal, joined
from game.ui.widgets import Button


def _percent(share: float, signed: bool = False) -> Phrase:
    return Phrase("{value}%", value=decimal(100 * share, signed))


def draw_seats(
    canvas: Canvas,
    row: FRect,
    faces: Sequence[str],
    current: int,
    choose: Callable[[int], object],
) -> None:
    """The chosen face is the larger one, in a ring."""
    theme, pitch = canvas.theme, min(row.w / len(faces), row.h + 8)
    row = row.inflate(pitch * len(faces) - row.w, 0)
    for seat, cell in enumerate(widgets.columns(row, len(faces), 0)):
        size, name = min(cell.size), f"seat:{seat}"
        if seat == current or canvas.attention.hovered == name:
            ring = FRect(0, 0, size, size).move_to(center=cell.center)
            canvas.box(ring, theme.accent if seat == current else theme.button_hover, size / 2)
        if seat == current:
            draw_face(canvas, faces[seat], cell.center, size - 8, "thinking")
        else:
            draw_face(canvas, faces[seat], cell.center, size - 16)
        canvas.control(name, cell, partial(choose, seat), focusable=False)
    widgets.cycle(canvas, row, "seat", range(len(faces)), current, choose, row.h / 2)


def draw_report(canvas: Canvas, room: FRect, report: SeatReport, finished: bool) -> None:
    theme = canvas.theme
    if finished:
        verdict = FRect(room.topleft, (room.w, 46))
        canvas.text(report.verdict, verdict, 17, bold=True, align="centre", wrap=True)
    figures = [
        (Phrase("Luck of the cards"), _percent(report.luck, signed=True)),
        (Phrase("Given away by choices"), _percent(report.given_away)),
    ]
    tiles = widgets.columns(FRect(room.x, room.y + 48, room.w, 66), 2, 8)
    for (caption, value), tile in zip(figures, tiles, strict=True):
        canvas.box(tile, theme.well, 16)
        line = FRect(tile.x + 6, tile.y + 4, tile.w - 12, 36)
        canvas.text(value, line, 26, bold=True, align="centre")
        canvas.text(caption, FRect(line.bottomleft, (line.w, 22)), 13, theme.muted, align="centre")
    unit = Phrase("Summed over the round; 100% is one win")
    if not finished:
        unit = Phrase("So far: the analysis is not finished")
    canvas.text(unit, FRect(room.x, room.y + 116, room.w, 22), 13, theme.muted, align="centre")


def draw_mistake(
    canvas: Canvas,
    card: FRect,
    number: int,
    mistake: Decision,
    words: Text,
    buttons: Sequence[Button],
    shown: bool,
) -> None:
    """`shown` if the table is at this move."""
    theme = canvas.theme
    canvas.box(card, theme.well, 18, theme.accent if shown else "", 2.5)
    widgets.badge(canvas, (card.x + 22, card.y + 18), str(number), 24, (theme.warning, theme.sheet))
    where = Phrase("Move {number}", number=mistake.step + 1)
    line = FRect(card.x + 40, card.y + 5, card.w - 52, 26)
    canvas.text(joined([where, _percent(-mistake.cost)], " · "), line, 16, bold=True)
    below = FRect(card.x + 12, line.bottom - 3, card.w - 24, 39)
    canvas.text(words, below, 14, theme.muted, wrap=True)
    row = FRect(card.x + 8, card.bottom - 41, card.w - 16, 35)
    for button, rect in zip(buttons, widgets.columns(row, len(buttons), 6), strict=True):
        widgets.button(canvas, rect, button, 15)


def draw_progress(canvas: Canvas, bar: FRect, share: float) -> None:
    canvas.box(bar, canvas.theme.well, bar.h / 2)
    done = FRect(bar.topleft, (max(bar.h, round(bar.w * share)), bar.h))
    canvas.box(done, canvas.theme.accent, bar.h / 2)
