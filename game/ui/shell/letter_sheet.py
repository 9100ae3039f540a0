"""Keys on the screen, for filling in a text field with a controller."""

from functools import partial
from typing import Protocol

import pygame
from pygame import Event, FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.text_field import Field
from game.ui.kit.widgets import Button, Callback
from game.ui.platform.keys import is_combination, is_erasing
from game.ui.platform.pads import PRESSED, PadButton
from game.ui.shell.scene import Scene
from game.ui.shell.services import Input, Screens

_DIGITS = "1234567890"
_ROWS = ("abcdefghij", "klmnopqrst", "uvwxyzäöüß", "éèçñ-._/\\:", _DIGITS)
_PITCH = 72


class Needs(Screens, Input, Protocol):
    pass


class LetterSheet(Scene[Needs]):
    """Going back keeps what was typed. Done also does what Enter does in the field."""

    overlay = True
    preferred_focus = ("letter:",)

    def __init__(self, app: Needs, field: Field) -> None:
        super().__init__(app)
        self._field, self.text = field, field.value
        self._shifted = False

    @property
    def _capitals(self) -> bool:
        """Each word begins with one, unless Shift says otherwise."""
        return (self.text[-1:] in ("", " ", "-")) != self._shifted

    def draw(self, canvas: Canvas) -> None:
        digits = self._field.digits
        rows = (_DIGITS,) if digits else _ROWS
        # On a magnified page too, all the keys stay in view together with what they type.
        sight, count = canvas.sight, len(rows) + 2
        body = canvas.centred(min(896, sight.w * 0.9), min(_PITCH * count, sight.h * 0.9))
        widgets.panel(canvas, body.inflate(56, 44))
        pitch = body.h / count
        lines = [FRect(body.x, body.y + pitch * n + 3, body.w, pitch - 6) for n in range(count)]
        self._draw_text(canvas, lines[0].inflate(0, -4).move(0, -4))
        for row, letters in zip(lines[1:], rows, strict=False):
            for letter, cell in zip(letters, widgets.columns(row, len(letters), 8), strict=True):
                shown = letter.upper() if self._capitals and letter != "ß" else letter
                key = Button(f"letter:{letter}", shown, partial(self._add, shown))
                ink = widgets.plate(canvas, cell, key, 14)
                canvas.text(shown, cell.move(0, -2), 28, ink, bold=True, align="centre")
        keys = [
            Button("letters-shift", Phrase("Capitals"), self._shift),
            Button(
                "letters-space", Phrase("Space", context="between words"), partial(self._add, " ")
            ),
            Button("letters-erase", Phrase("Erase"), self._erase),
            Button("letters-done", Phrase("Done"), self._done, primary=True),
        ][2 * digits :]
        for key, cell in zip(keys, widgets.columns(lines[-1], len(keys), 8), strict=True):
            widgets.button(canvas, cell, key, 17)

    def _draw_text(self, canvas: Canvas, row: FRect) -> None:
        theme = canvas.theme
        room = FRect(row.topleft, (row.w / 3, row.h))
        title = canvas.text(self._field.name, room, 28, theme.accent_text, bold=True)
        line = FRect(title.right + 20, row.y, row.right - title.right - 20, row.h)
        canvas.box(line, theme.well, 10, theme.accent, 2)
        room, end = line.inflate(-32, -4), self.text[-60:]
        while canvas.measure(end, 28) > room.w:
            end = end[1:]
        canvas.text(end, room, 28)
        caret = FRect(room.x + canvas.measure(end, 28) + 2, line.centery - 16, 2, 32)
        canvas.box(caret, theme.text)

    def capture(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return self._type(event)
        deeds: dict[PadButton, Callback] = {
            PadButton.X: self._erase,
            PadButton.Y: partial(self._add, "" if self._field.digits else " "),
            PadButton.MENU: self._done,
        }
        if event.type != PRESSED or event.button not in deeds:
            return False
        deeds[event.button]()
        return True

    def _type(self, key: Event) -> bool:
        """Somebody helps out at the keyboard, and their Enter means Done."""
        letter = "" if is_combination(key) else key.unicode
        if is_erasing(key):
            self._erase()
        elif not (letter and letter.isprintable()):
            return False
        elif letter in _DIGITS or not self._field.digits:
            self._add(letter)
        self.app.controls.focus = "letters-done"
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
