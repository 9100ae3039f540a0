"""A month's leaf: a tile for each day, with the person's mark and the faces of who else played."""

from calendar import monthcalendar
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.match.rematch import can_be_dealt
from game.progress.daily import Diary
from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.dates import WEEKDAYS, day_name
from game.ui.kit.faces import draw_face
from game.ui.kit.language import joined
from game.ui.parts import day_marks
from game.ui.parts.day_words import entry_words

_GAP, _MOST_FACES = 7, 3
_LEGEND = (
    (day_marks.won, Phrase("Won without help")),
    (day_marks.played, Phrase("Played", context="the move that was made")),
    (day_marks.begun, Phrase("Begun")),
    (day_marks.given_up, Phrase("Given up")),
    (day_marks.late, Phrase("Played later")),
)


class Page(NamedTuple):
    """What the calendar shows at one moment."""

    today: date
    day: date
    """The chosen one."""
    diary: Diary
    family: Sequence[tuple[Profile, Diary]]
    """Everybody else."""


def draw_month(canvas: Canvas, rect: FRect, page: Page, choose: Callable[[date], object]) -> None:
    names = FRect(rect.topleft, (rect.w, 26))
    with canvas.untold():
        for name, cell in zip(WEEKDAYS, widgets.columns(names, 7, _GAP), strict=True):
            canvas.text(name, cell, 15, canvas.theme.muted, bold=True, align="centre")
    weeks = monthcalendar(page.day.year, page.day.month)
    pitch = (rect.h - 64) / len(weeks)
    for index, week in enumerate(weeks):
        row = FRect(rect.x, rect.y + 30 + pitch * index, rect.w, pitch - _GAP)
        for number, cell in zip(week, widgets.columns(row, 7, _GAP), strict=True):
            if number:
                _draw_day(canvas, cell, page, page.day.replace(day=number), choose)
    with canvas.untold():
        _draw_legend(canvas, FRect(rect.x, rect.bottom - 30, rect.w, 30))


def _draw_day(
    canvas: Canvas, cell: FRect, page: Page, day: date, choose: Callable[[date], object]
) -> None:
    theme, entry = canvas.theme, page.diary.get(day)
    number = FRect(cell.x + 5, cell.y + 5, 32, 26)
    if not entry and not can_be_dealt(day, page.today):
        with canvas.untold():
            canvas.text(str(day.day), number, 17, theme.muted, align="centre")
        return
    name = joined([day_name(day), entry_words(entry)], ": ") if entry else day_name(day)
    widgets.plate(canvas, cell, widgets.Button(f"day:{day.day}", name, partial(choose, day)), 14)
    if day == page.day:
        canvas.box(cell, "", 14, theme.accent, 4)
    if day == page.today:
        canvas.box(number, theme.accent, 11)
    ink = theme.on_accent if day == page.today else theme.text
    canvas.text(str(day.day), number, 17, ink, bold=True, align="centre")
    if entry:
        day_marks.draw_mark(
            canvas, entry, (cell.right - 32, cell.centery - 3), min(cell.h - 18, 46)
        )
    others = [person for person, diary in page.family if day in diary and diary[day].ending]
    for index, person in enumerate(others[:_MOST_FACES]):
        draw_face(canvas, person.face, (cell.x + 16 + 10 * index, cell.bottom - 18), 20)


def _draw_legend(canvas: Canvas, row: FRect) -> None:
    widths = [canvas.measure(label, 15) + 46 for _, label in _LEGEND]
    widths = [width * min(1, row.w / sum(widths)) for width in widths]
    x = row.centerx - sum(widths) / 2 + 4
    for (mark, label), width in zip(_LEGEND, widths, strict=True):
        mark(canvas, (x + 12, row.centery), 24)
        canvas.text(label, FRect(x + 29, row.y, width - 35, row.h), 15, canvas.theme.muted)
        x += width
