"""Keys on the screen, for filling in a text field with a controller."""

from functools import partial

from pygame import Event, FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.text_field import Field
from game.ui.kit.widgets import Button, Callback
from game.ui.platform.pads import PRESSED, PadButton
from game.ui.shell.scene import Scene
from game.ui.shell.services import Screens

_DIGITS = "1234567890"
_ROWS = ("abcdefghij", "klmnopqrst", "uvwxyzäöüß", "éèçñ-._/\\:", _DIGITS)
_PITCH = 68


class LetterSheet(Scene[Screens]):
    """Going back keeps what was typed. Done also does what Enter does in the field."""

    overlay = True
    preferred_focus = ("letter:",)

    def __init__(self, app: Screens, field: Field) -> None:
        super().__init__(app)
        self._field, self.text = field, field.value
        self._shifted = False

    @property
    def _capitals(self) -> bool:
        """Each word begins with one, unless Shift says otherwise."""
        return (self.text[-1:] in ("", " ", "-")) != self._shifted

    def draw(self, canvas: Canvas) -> None:
        digits, theme = self._field.digits, canvas.theme
        rows = (_DIGITS,) if digits else _ROWS
        body = widgets.sheet(canvas, 960, 244 + _PITCH * len(rows), self._field.name)
        line = FRect(body.topleft, (body.w, 60))
        canvas.box(line, theme.well, 10, theme.accent, 2)
        typed = canvas.text(self.text[-40:], line.inflate(-32, -8), 28)
        canvas.box(FRect(typed.right + 2, line.y + 14, 2, 32), theme.text)
        for index, letters in enumerate(rows):
            row = FRect(body.x, line.bottom + 16 + _PITCH * index, body.w, _PITCH - 8)
            for letter, cell in zip(letters, widgets.columns(row, len(letters), 8), strict=True):
                shown = letter.upper() if self._capitals and letter != "ß" else letter
                key = Button(f"letter:{letter}", shown, partial(self._add, shown))
                ink = widgets.plate(canvas, cell, key, 14)
                canvas.text(shown, cell.move(0, -2), 28, ink, bold=True, align="centre")
        keys = [
            Button("letters-shift", Phrase("Capital or small"), self._shift),
            Button(
                "letters-space", Phrase("Space", context="between words"), partial(self._add, " ")
            ),
            Button("letters-erase", Phrase("Erase"), self._erase),
            Button("letters-done", Phrase("Done"), self._done, primary=True),
        ][2 * digits :]
        row = FRect(body.x, body.bottom - 58, body.w, 56)
        for key, cell in zip(keys, widgets.columns(row, len(keys), 8), strict=True):
            widgets.button(canvas, cell, key, 19)

    def capture(self, event: Event) -> bool:
        deeds: dict[PadButton, Callback] = {
            PadButton.X: self._erase,
            PadButton.Y: partial(self._add, "" if self._field.digits else " "),
            PadButton.MENU: self._done,
        }
        if event.type != PRESSED or event.button not in deeds:
            return False
        deeds[event.button]()
        return True

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _add(self, letter: str) -> None:
        self._become((self.text + letter)[: self._field.limit])

    def _erase(self) -> None:
        self._become(self.text[:-1])

    def _become(self, text: str) -> None:
        self.text, self._shifted = text, False
        self._field.changed(text)

    def _done(self) -> None:
        self.app.pop()
        if self._field.entered:
            self._field.entered()
