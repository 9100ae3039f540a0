"""The chosen day: a person's result beside the expert's, and the rest of the family's.

Until the person has finished the deal, it tells who has played it but not how that went.
"""

from pygame import FRect

from game.match.rematch import DAILY_OPPONENT
from game.progress.daily import Entry
from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.storage.stand_ins import Ending
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import character_of
from game.ui.kit.dates import day_name
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.language import Text, joined
from game.ui.parts import day_marks
from game.ui.parts.day_words import entry_words, mood_of
from game.ui.parts.stand_in import EXPERT, StandIn
from game.ui.screens.daily.month import Page

FAMILY_ROWS = 3
_ROW = 52


def draw_day(
    canvas: Canvas,
    room: FRect,
    page: Page,
    face: str,
    stand_in: StandIn | None,
    pager: widgets.Pager,
) -> None:
    """There is a stand-in once the person has finished."""
    entry, name = page.diary.get(page.day), day_name(page.day)
    title = Phrase("Today, {day}", day=name) if page.day == page.today else name
    top = FRect(room.topleft, (room.w, 40))
    canvas.text(title, top, 26, canvas.theme.accent_text, bold=True, align="centre")
    left, right = widgets.columns(FRect(room.x, room.y + 48, room.w, 176), 2, 8)
    note = FRect(room.x, left.bottom + 2, room.w, 50)
    if entry and stand_in:
        _draw_player(canvas, left, face, mood_of(entry.ending), Phrase("You"), entry_words(entry))
        seat = Phrase("{name} in your seat", name=EXPERT.name)
        _draw_player(canvas, right, EXPERT.face, stand_in.mood, seat, stand_in.words)
        words = _remarks(entry, stand_in.ending)
    else:
        rival = character_of(DAILY_OPPONENT.level or "expert")
        with canvas.told(gap=" "):
            _draw_player(
                canvas, left, face, "easy", Phrase("You"), entry_words(entry) if entry else ""
            )
            between = FRect(room.centerx - 32, left.y + 38, 64, 30)
            canvas.text(Phrase("against"), between, 15, canvas.theme.muted, align="centre")
            _draw_player(canvas, right, rival.face, "easy", rival.name, "")
        note = note if entry else note.move(0, -22)
        words = Phrase("Afterwards you see what {name} made of your cards.", name=EXPERT.name)
    canvas.text(words, note, 16, canvas.theme.muted, align="centre", wrap=True)
    below = FRect(room.x, room.y + 282, room.w, room.h - 282)
    _draw_family(canvas, below, page, stand_in is not None, pager)


def _remarks(entry: Entry, experts: Ending | None) -> Text:
    beyond = entry.ending.lead - experts.lead if entry.ending and experts else -1
    remarks = {
        Phrase("You did better than {name}!", name=EXPERT.name): beyond > 0 and entry.unaided,
        Phrase("You did as well as {name}!", name=EXPERT.name): beyond == 0 and entry.unaided,
        Phrase("Played later"): entry.late,
        Phrase("With help, or a second try"): not entry.unaided,
    }
    return joined([remark for remark, applies in remarks.items() if applies])


def _draw_player(
    canvas: Canvas, rect: FRect, face: str, mood: Mood, name: Text, result: Text
) -> None:
    draw_face(canvas, face, (rect.centerx, rect.y + 54), 108, mood)
    line = FRect(rect.x, rect.y + 114, rect.w, 28)
    canvas.text(name, line, 17, align="centre")
    canvas.text(result, line.move(0, 28), 19, bold=True, align="centre")


def _draw_family(
    canvas: Canvas, rect: FRect, page: Page, revealed: bool, pager: widgets.Pager
) -> None:
    theme = canvas.theme
    rows = [(person, diary[page.day]) for person, diary in page.family if page.day in diary]
    if revealed:
        rows.sort(key=lambda row: -row[1].ending.lead if row[1].ending else float("inf"))
    canvas.box(rect, theme.well, 18)
    if not rows:
        words = Phrase("Everybody gets the same cards. Nobody else has played them yet.")
        canvas.text(words, rect.inflate(-48, -24), 17, theme.muted, align="centre", wrap=True)
        return
    shown, head = pager.visible(rows), FRect(rect.x + 16, rect.y + 6, rect.w - 24, 40)
    paged = len(rows) > len(shown)
    title = FRect(head.topleft, (head.w - 164 * paged, head.h))
    canvas.text(Phrase("With the same cards"), title, 17, bold=True)
    pager.draw(canvas, FRect(head.right - 160, head.y, 160, head.h))
    for index, (person, entry) in enumerate(shown):
        row = FRect(rect.x + 12, head.bottom + 2 + _ROW * index, rect.w - 24, _ROW)
        _draw_relative(canvas, row, person, entry, revealed)


def _draw_relative(
    canvas: Canvas, row: FRect, person: Profile, entry: Entry, revealed: bool
) -> None:
    mood = mood_of(entry.ending if revealed else None)
    draw_face(canvas, person.face, (row.x + 24, row.centery), 46, mood)
    line = FRect(row.x + 58, row.y + 2, row.w - 106, 25)
    canvas.text(person.name, line, 17, bold=True)
    words: Text = entry_words(entry)
    if entry.ending and not revealed:
        words = Phrase("Has played")
    elif entry.ending and not entry.unaided:
        words = Phrase("{result}, with help", result=words)
    canvas.text(words, line.move(0, 24), 15, canvas.theme.muted)
    if revealed:
        day_marks.draw_mark(canvas, entry, (row.right - 24, row.centery), 34)
