"""A message or a question over the current scene."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.base_scene import BaseScene
from game.ui.canvas import Canvas
from game.ui.language import Text
from game.ui.widgets import Action, Button


class Stack(Protocol):
    """All that a dialog needs of the application, which itself shows dialogs."""

    def pop(self) -> None: ...


def nothing() -> None:
    """For a button that only closes its dialog."""


class Dialog(BaseScene):
    """Each button closes the dialog, then acts. Esc presses the first."""

    overlay = True

    def __init__(self, app: Stack, title: Text, text: Text, buttons: Sequence[Button]) -> None:
        self._app = app
        self.title = title
        self.text = text
        self.buttons = buttons
        self.preferred_focus = (*(item.name for item in buttons if item.primary), "")

    @classmethod
    def notice(cls, app: Stack, text: Text, title: Text | None = None) -> "Dialog":
        okay = Button("ok", Phrase("OK"), nothing, primary=True)
        return cls(app, title or Phrase("Just so you know"), text, [okay])

    @classmethod
    def confirm(cls, app: Stack, title: Text, text: Text, verb: Text, action: Action) -> "Dialog":
        cancel = Button("cancel", Phrase("Cancel"), nothing, primary=True)
        return cls(app, title, text, [cancel, Button("confirm", verb, action)])

    def draw(self, canvas: Canvas) -> None:
        width = 640 if len(self.buttons) < 3 else 800
        paragraphs = canvas.say(self.text).split("\n")
        lines = min(sum(int(canvas.measure(p, 18) / (width - 130)) + 1 for p in paragraphs), 15)
        body = widgets.sheet(canvas, width, 176 + 30 * lines, self.title)
        room = FRect(body.topleft, (body.w, body.h - 60))
        canvas.text(self.text, room, 18, wrap=True, top=True)
        closing = [item._replace(action=partial(self._answer, item)) for item in self.buttons]
        widgets.button_row(canvas, widgets.footer(body), closing, anchor=1)

    def back(self) -> None:
        self._answer(self.buttons[0])

    def _answer(self, item: Button) -> None:
        self._app.pop()
        if item.action:
            item.action()
