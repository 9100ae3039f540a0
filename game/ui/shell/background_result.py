"""Figures from all stored games, for a screen that must not wait for them."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from pygame import FRect

from game.storage.summary import Summary
from game.storage.worker import Paced
from game.ui.kit.canvas import Canvas
from game.ui.kit.progress import draw_progress, reading_words
from game.ui.shell.services import Family

T = TypeVar("T")


class BackgroundResult(Generic[T]):
    """`work` gets every game, oldest first, on another thread: it must not touch the window.

    Reading `value` starts it if the games or the profiles have changed, and the frame is drawn
    again when it has ended. So read it in `draw`.
    """

    def __init__(self, app: Family, work: Callable[[Sequence[Summary]], T]) -> None:
        self._app = app
        self._work = work
        self._value: T | None = None
        self._asked: object = None
        self._answered: object = None
        self._redone = 0

    @property
    def value(self) -> T | None:
        """None at first. After a change it is the earlier value, until the new one is there."""
        if (wanted := self._wanted) != self._asked:
            self._asked = wanted
            self._app.background.do(lambda: self._work_out(wanted))
        return self._value

    @property
    def current(self) -> T | None:
        """Like `value`, but None rather than out of date."""
        answered = self._answered == self._wanted
        value = self.value
        return value if answered else None

    def again(self) -> None:
        """Something else that `work` reads has changed, such as the person or the game shown."""
        self._redone += 1

    def draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        """In the middle of `rect`, at least 50 high. Nothing unless games are being read."""
        if progress := self._app.store.indexing:
            draw_progress(canvas, rect, reading_words(progress), progress)

    @property
    def _wanted(self) -> object:
        return self._app.store.revision, self._app.today, self._redone

    def _work_out(self, wanted: object) -> None:
        if wanted == self._asked:  # otherwise a later request is waiting
            self._value = self._work(Paced(self._app.store.all_results()))
            self._answered = wanted
