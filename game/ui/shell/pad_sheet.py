"""What a controller's buttons do, and whose each controller is."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.pad_buttons import draw_button, draw_stick
from game.ui.kit.widgets import Button
from game.ui.platform.pads import Pad, PadButton
from game.ui.shell.pad_owners import Owners
from game.ui.shell.scene import Scene
from game.ui.shell.services import Input, Screens

_PITCH = 50
_MEANINGS: list[tuple[Sequence[PadButton | str], Phrase]] = [
    ("L", Phrase("Left stick or arrows: choose")),
    ((PadButton.A,), Phrase("Press it, pick it up or put it down")),
    ((PadButton.B,), Phrase("Cancel, go back, or pause")),
    ((PadButton.X,), Phrase("End the turn, or pass")),
    ((PadButton.Y,), Phrase("Hint")),
    ((PadButton.LB, PadButton.RB), Phrase("Go through everything on the screen")),
    ((PadButton.LT,), Phrase("Undo a move")),
    ((PadButton.RT,), Phrase("Hurry the computers")),
    ("R", Phrase("Right stick: turn or move the page")),
    ((PadButton.MENU,), Phrase("Menu")),
    ((PadButton.VIEW,), Phrase("Controllers")),
]


class Needs(Screens, Input, Protocol):
    pass


class PadSheet(Scene[Needs]):
    overlay = True

    def __init__(self, app: Needs, owners: Owners, people: Sequence[str], pad: Pad) -> None:
        super().__init__(app)
        self._owners, self._people, self._opener = owners, people, pad
        self.preferred_focus = ("own:", "close")

    @property
    def _pad(self) -> Pad:
        """The one that was pressed last."""
        return self.app.controls.pad or self._opener

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1180, 664, Phrase("Controllers"))
        left, right = widgets.columns(FRect(body.topleft, (body.w, body.h - 56)), 2, 24)
        for index, (buttons, meaning) in enumerate(_MEANINGS):
            row = FRect(left.x, left.y + _PITCH * index, left.w, _PITCH - 2)
            cells = widgets.columns(FRect(row.topleft, (104, row.h)), len(buttons), 0)
            for button, cell in zip(buttons, cells, strict=True):
                if isinstance(button, str):
                    draw_stick(canvas, cell.center, button, 42)
                else:
                    draw_button(canvas, cell.center, self._pad.make, button, 36)
            canvas.text(meaning, FRect(row.x + 120, row.y, row.w - 120, row.h), 19, wrap=True)
        canvas.box(right, canvas.theme.panel, 22)
        self._draw_people(canvas, right.inflate(-40, -24))
        widgets.way_out(canvas, body, self.back)

    def _draw_people(self, canvas: Canvas, room: FRect) -> None:
        top = FRect(room.topleft, (room.w, 88))
        if len(self._people) < 2:
            later = Phrase(
                "In a game with several people, each can take their own controller here."
            )
            canvas.text(later, top, 19, wrap=True)
            return
        how = Phrase("Choose your name with your own controller. It then moves only in your turn.")
        canvas.text(how, top, 19, wrap=True)
        for index, name in enumerate(self._people):
            row = FRect(room.x, top.bottom + 4 + 56 * index, room.w, 48)
            button, note = widgets.columns(row, 2, 16)
            widgets.button(canvas, button, Button(f"own:{index}", name, partial(self._take, name)))
            if self._owners.plugged.get(self._pad) == name:
                has = Phrase("This controller")
            elif self._owners.pad_of(name):
                has = Phrase("Another controller")
            else:
                has = Phrase("None of their own")
            canvas.text(has, note, 17, canvas.theme.muted, wrap=True)
        share = Button("share", Phrase("Everybody shares"), self._owners.share_all)
        widgets.button(canvas, widgets.footer(room), share)

    def _take(self, name: str) -> None:
        if self._pad in self._owners.plugged:
            self._owners.give(self._pad, name)
            # The next person has only to press, if they go in the order of the seats.
            free = (i for i, each in enumerate(self._people) if not self._owners.pad_of(each))
            self.app.controls.focus = next((f"own:{index}" for index in free), "close")
