"""A sheet that stays up while work goes on beside the frames."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from pygame import FRect

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.progress import draw_progress, reading_words
from game.ui.kit.widgets import Button, Callback
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene
from game.ui.shell.services import Family, Screens

T = TypeVar("T")

_REDRAWS_A_SECOND = 8


class _Needs(Screens, Family, Protocol): ...


class Waiting(Scene[_Needs]):
    """It closes by itself once it is `ready`, and then acts."""

    overlay = True

    def __init__(self, app: _Needs, title: Text, ready: Callable[[], bool], then: Callback) -> None:
        super().__init__(app)
        self._title, self._ready, self._then = title, ready, then
        self._waited = 0.0

    def progress(self) -> tuple[Text, tuple[int, int]] | None:
        reading = self.app.store.indexing
        return (reading_words(reading), reading) if reading else None

    def update(self, seconds: float) -> bool:
        if self._ready():
            self.app.pop()
            self._then()
            return True
        self._waited += seconds * _REDRAWS_A_SECOND
        due, self._waited = divmod(self._waited, 1)
        return bool(due)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 680, 290, self._title)
        draw_face(canvas, "tortoise", (body.x + 66, body.y + 66), 124, "thinking")
        words, progress = self.progress() or (Phrase("Reading your games…"), (0, 1))
        draw_progress(canvas, FRect(body.x + 150, body.y, body.w - 150, 120), words, progress)
        cancel = Button("cancel", Phrase("Cancel"), self.back)
        widgets.button_row(canvas, widgets.footer(body), [cancel], anchor=1)


def when(app: _Needs, ready: Callable[[], bool], action: Callback) -> None:
    """At once if it is `ready`, and otherwise after a wait for the games to be read."""
    if ready():
        action()
    else:
        app.push(Waiting(app, Phrase("One moment…"), ready, action))


def after(app: _Needs, work: Callable[[], T], then: Callable[[T], object], failure: Text) -> None:
    """For work that takes longer than a frame may. Nothing follows if the person has moved on."""
    asked_at = app.scene

    def run() -> Callback:
        try:
            outcome: Callback = partial(then, work())
        except Refusal as refusal:
            outcome = partial(app.push, Dialog.notice(app, refusal.reason, failure))
        return lambda: app.scene is asked_at and outcome()

    app.background.ask(run)
