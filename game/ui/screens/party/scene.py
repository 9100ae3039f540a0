"""The invitation, beside who is on a phone and who is away. Any seat can be given here."""

from pygame import FRect

from game.phones.host import Host
from game.rules.phrase import Phrase
from game.rules.protocol import MAX_SEATS
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.widgets import Button
from game.ui.parts.phones.invitation import HEIGHT, Invitation
from game.ui.screens.party import Needs
from game.ui.screens.party.rows import Row, rows_of
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene

_INVITATION, _ROW = 390, 82


class PartySheet(Scene[Needs]):
    overlay = True
    preferred_focus = ("close",)

    def __init__(self, app: Needs, host: Host, until_complete: bool) -> None:
        """With `until_complete` it closes by itself once no phone is missing."""
        super().__init__(app)
        self._host = host
        self._invitation = Invitation(app, host)
        self._until_complete = until_complete
        self._pager = widgets.Pager(MAX_SEATS)

    def update(self, seconds: float) -> bool:
        if self.app.phones is not self._host or (self._until_complete and not self._host.away):
            self.back()
            return True
        return self._invitation.update()

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1220, 668, Phrase("Hands on phones"))
        self._invitation.draw(canvas, FRect(body.x, body.y + 4, _INVITATION, HEIGHT))
        room = FRect(body.x + _INVITATION + 30, body.y, body.w - _INVITATION - 30, body.h)
        rows = rows_of(self.app, self._host)
        for index, row in enumerate(self._pager.visible(rows)):
            _draw_row(canvas, FRect(room.x, room.y + _ROW * index, room.w, _ROW - 8), row)
        if not rows:
            nobody = Phrase("Nobody has joined yet.")
            canvas.text(nobody, room, 20, canvas.theme.muted, align="centre")
        self._pager.draw_in_footer(canvas, room)
        buttons = [Button("close", Phrase("Close"), self.back, primary=True)]
        if self._host.party.members:
            buttons.insert(0, Button("end-party", Phrase("Forget all phones"), self._ask_to_end))
        widgets.button_row(canvas, widgets.footer(body), buttons, anchor=1)

    def _ask_to_end(self) -> None:
        def end() -> None:
            self._host.party.end()
            self.app.close_phones()

        text = Phrase("The phones are switched off, and everybody has to scan again next time.")
        title, verb = Phrase("Forget all phones?"), Phrase("Forget them")
        self.app.push(Dialog.confirm(self.app, title, text, verb, end))


def _draw_row(canvas: Canvas, rect: FRect, row: Row) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.well, 20)
    draw_face(
        canvas, row.face, (rect.x + 40, rect.centery), 58, "thinking" if row.missing else "easy"
    )
    words = FRect(rect.x + 80, rect.y + 8, 204, 32)
    with canvas.told(gap=": "):
        canvas.text(row.name, words, 20, bold=True)
        canvas.text(
            row.status, words.move(0, 28), 15, theme.warning if row.missing else theme.muted
        )
    room = FRect(words.right + 6, rect.y + 14, rect.right - words.right - 18, 46)
    buttons = [each._replace(about=row.name) for each in row.buttons]
    widgets.button_row(canvas, room, buttons, 15, anchor=1)
