"""A sheet that stays up while work goes on beside the frames."""

from collections.abc import Callable

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.faces import draw_face
from game.ui.language import Text
from game.ui.progress import draw_progress, reading_words
from game.ui.scene import Scene
from game.ui.widgets import Action, Button

_REDRAWS_A_SECOND = 8


class Waiting(Scene):
    """It closes by itself once it is `ready`, and then acts."""

    overlay = True
    uses_phones = True

    def __init__(self, app: App, title: Text, ready: Callable[[], bool], then: Action) -> None:
        super().__init__(app)
        self._title, self._ready, self._then = title, ready, then
        self._drawn_at = 0

    def progress(self) -> tuple[Text, tuple[int, int]] | None:
        reading = self.app.store.indexing
        return (reading_words(reading), reading) if reading else None

    def update(self, seconds: float) -> bool:
        if self._ready():
            self.app.pop()
            self._then()
            return True
        earlier, self._drawn_at = self._drawn_at, int(self.app.clock * _REDRAWS_A_SECOND)
        return earlier != self._drawn_at

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 680, 290, self._title)
        draw_face(canvas, "tortoise", (body.x + 66, body.y + 66), 124, "thinking")
        words, progress = self.progress() or (Phrase("Reading your games…"), (0, 1))
        draw_progress(canvas, FRect(body.x + 150, body.y, body.w - 150, 120), words, progress)
        cancel = Button("cancel", Phrase("Cancel"), self.back)
        widgets.button_row(canvas, widgets.footer(body), [cancel], anchor=1)


def when(app: App, ready: Callable[[], bool], action: Action) -> None:
    """At once if it is `ready`, and otherwise after a wait for the games to be read."""
    if ready():
        action()
    else:
        app.push(Waiting(app, Phrase("One moment…"), ready, action))
