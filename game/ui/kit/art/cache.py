"""One cache for every picture, bounded in bytes so that memory stays flat."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")

_SCREENFULS = 2
"""Less saves little memory, and doubles the time that the rules pages take to open."""
_MIN_BYTES = 12_000_000


class OutOfTime(Exception):
    """The pictures made so far are kept, so the next attempt gets further."""


class _Pictures:
    def __init__(self) -> None:
        self.by_key: OrderedDict[Hashable, Surface] = OrderedDict()
        self.evicted: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """Those still on screen, so that a frame larger than the budget is not made anew."""
        self.unfinished: set[Surface] = set()
        """Made for a frame that ran out of time, and held until one is finished."""
        self.used = 0
        self.budget = _MIN_BYTES
        self.window = (0, 0)
        self.deadline = math.inf

    def add(self, key: Hashable, picture: Surface) -> None:
        self.by_key[key] = picture
        self.used += _cost(picture)
        while self.used > self.budget and len(self.by_key) > 1:
            oldest, gone = self.by_key.popitem(last=False)
            self.evicted[oldest] = gone
            self.used -= _cost(gone)


def _cost(picture: Surface) -> int:
    return picture.width * picture.height * 4 + 600


_pictures = _Pictures()


def fit_to_window(window: tuple[int, int]) -> None:
    """Forget pictures made for another window size, and allow a budget that suits this one."""
    if window != _pictures.window:
        _pictures.by_key.clear()
        _pictures.evicted.clear()
        _pictures.unfinished.clear()
        _pictures.window, _pictures.used = window, 0
        _pictures.budget = max(_MIN_BYTES, int(window[0] * window[1] * 4 * _SCREENFULS))


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """After this long, asking for a picture that is not there yet raises OutOfTime."""
    _pictures.deadline = time.perf_counter() + seconds
    try:
        yield
        _pictures.unfinished.clear()
    finally:
        _pictures.deadline = math.inf


def mind_the_time() -> None:
    """Before each step of work that is kept."""
    if time.perf_counter() > _pictures.deadline:
        raise OutOfTime


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Equal arguments give the same Surface object, which nobody may change."""

    @wraps(draw)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = _pictures.by_key.get(key)
        if picture is not None:
            _pictures.by_key.move_to_end(key)
            return picture
        picture = _pictures.evicted.pop(key, None)
        if picture is None:
            mind_the_time()
            picture = draw(*args, **kwargs)
            if _pictures.deadline < math.inf:
                _pictures.unfinished.add(picture)
        _pictures.add(key, picture)
        return picture

    return lookup
