"""Figures from all stored games, for a screen that must not wait for them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.app import App
from game.ui.background import Background
from game.ui.canvas import Canvas
from game.ui.faces import draw_face

T = TypeVar("T")

_BAR_WIDTH, _BAR_HEIGHT = 360, 12
_HEIGHT_FOR_A_FACE = 420


class _Yielding(list[Summary]):
    """A loop over these games stands still while a frame is made."""

    def __init__(self, games: Sequence[Summary], background: Background) -> None:
        super().__init__(games)
        self._background = background

    def __iter__(self) -> Iterator[Summary]:
        for game in super().__iter__():
            self._background.give_way()
            yield game


class WorkedOut(Generic[T]):
    """`work` gets every game, oldest first, on another thread: it must not touch the window.

    Reading `value` starts it if the games or the profiles have changed, and the frame is drawn
    again when it has ended. So read it in `draw`.
    """

    def __init__(self, app: App, work: Callable[[Sequence[Summary]], T]) -> None:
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
        if not (progress := self._app.store.indexing):
            return
        done, total = progress
        words = Phrase("Reading your games: {done} of {total}", done=done, total=total)
        if rect.h >= _HEIGHT_FOR_A_FACE:
            draw_face(canvas, "tortoise", (rect.centerx, rect.centery - 120), 170, "thinking")
        canvas.text(words, FRect(rect.x, rect.centery - 25, rect.w, 30), 17, align="centre")
        bar = FRect(0, 0, min(rect.w, _BAR_WIDTH), _BAR_HEIGHT)
        bar.midtop = rect.centerx, rect.centery + 11
        canvas.box(bar, canvas.theme.well, bar.h / 2, canvas.theme.outline)
        filled = bar.h + (bar.w - bar.h) * (done * 50 // total) / 50
        canvas.box(FRect(bar.topleft, (filled, bar.h)), canvas.theme.accent, bar.h / 2)

    @property
    def _wanted(self) -> object:
        return self._app.store.revision, self._redone

    def _work_out(self, wanted: object) -> None:
        if wanted == self._asked:  # otherwise a later request is waiting
            self._value = self._work(_Yielding(self._app.store.all_results(), self._app.background))
            self._answered = wanted
