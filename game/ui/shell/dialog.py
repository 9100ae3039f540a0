"""A message or a question over the current scene."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art import cards
from game.ui.kit.art.lettering import glyphs
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.spoken import Hearing, Spoken
from game.ui.kit.widgets import Button, Callback
from game.ui.shell.base_scene import BaseScene


class Stack(Protocol):
    """All that a dialog needs of the application, which itself shows dialogs."""

    def pop(self) -> None: ...


def nothing() -> None:
    """For a button that only closes its dialog."""


class Dialog(BaseScene):
    """Each button closes the dialog, then acts. Esc presses the first."""

    overlay = asks_the_mover = True

    def __init__(
        self,
        app: Stack,
        title: Text,
        text: Text,
        buttons: Sequence[Button],
        face: str = "",
        sign: str = "",
    ) -> None:
        self._app = app
        self.title = title
        self.text = text
        self.buttons = buttons
        self.face = face
        self.sign = sign
        """Shown in a sun if there is no face. With neither, the wild's star smiles."""
        self.preferred_focus = (*(item.id for item in buttons if item.primary), "")

    @classmethod
    def notice(cls, app: Stack, text: Text, title: Text | None = None) -> "Dialog":
        okay = Button("ok", Phrase("OK"), nothing, primary=True)
        return cls(app, title or Phrase("Just so you know"), text, [okay], sign="!")

    @classmethod
    def confirm(cls, app: Stack, title: Text, text: Text, verb: Text, action: Callback) -> "Dialog":
        cancel = Button("cancel", Phrase("Cancel"), nothing, primary=True)
        return cls(app, title, text, [cancel, Button("confirm", verb, action)], sign="?")

    def draw(self, canvas: Canvas) -> None:
        width = min(560 if len(self.buttons) < 3 else 720, canvas.sight.w - 232)
        if canvas.height_of(self.text, 19, width) > 260:
            width = 900
        height = min(max(canvas.height_of(self.text, 19, width), 60), 500)
        rect = canvas.centred(width + 212, height + 176)
        widgets.panel(canvas, rect)
        self._draw_picture(canvas, (rect.x + 92, rect.y + 92))
        title = FRect(rect.x + 180, rect.y + 24, width, 44)
        canvas.text(self.title, title, 28, canvas.theme.accent_text, bold=True)
        canvas.text(self.text, FRect(title.x, rect.y + 76, width, height), 19, wrap=True, top=True)
        body = rect.inflate(-64, -48)
        closing = [item._replace(action=partial(self._answer, item)) for item in self.buttons]
        widgets.button_row(canvas, widgets.footer(body), closing, anchor=1)

    def aloud(self) -> list[Spoken]:
        answers = [Spoken(item.label, Hearing.PERSONAL) for item in self.buttons]
        return [Spoken(self.title, Hearing.PERSONAL), Spoken(self.text), *answers]

    def _draw_picture(self, canvas: Canvas, centre: Point) -> None:
        if self.face:
            draw_face(canvas, self.face, centre, 124, "thinking")
            return
        sun = cards.WILD._replace(text=self.sign)
        canvas.put(cards.emblem(sun, canvas.px(132), canvas.theme.paper), centre)
        if self.sign:
            canvas.put(glyphs(self.sign, canvas.px(76), canvas.theme.inks["wild"]), centre)

    def back(self) -> None:
        self._answer(self.buttons[0])

    def _answer(self, item: Button) -> None:
        self._app.pop()
        if item.action:
            item.action()
