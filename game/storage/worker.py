"""Who does the work that must not hold up a frame."""

import threading
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeVar

T = TypeVar("T")


class Worker(Protocol):
    def do(self, work: Callable[[], object]) -> None:
        """On another thread, in the order asked."""


class _Thread(threading.local):
    pause: Callable[[], object] | None = None


this_thread = _Thread()
"""A worker's thread sets its `pause`."""


def give_way() -> None:
    """Call it often in long work. On a worker's thread it stands still while a frame is made."""
    if pause := this_thread.pause:
        pause()


def paced(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        give_way()
        yield item


class Paced(list[T]):
    """Any loop over it gives way."""

    def __iter__(self) -> Iterator[T]:
        return paced(super().__iter__())
