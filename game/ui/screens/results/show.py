"""The celebration's clock: how far each of its parts has come.

The parts come one after another, which also spreads the making of their pictures over many frames.
"""

_RISE = 0.4
_WINNERS_RISE = 0.4
_HEAD_START = 0.07
"""Of each step over the next better one."""
_RACE, _HIGHLIGHT = 0.47, 0.55
_CROWN = 0.85, 1.15
_HOP = 1.15, 1.95
_COUNT = 1.2, 2.4
SECONDS = 3.6


class Show:
    """Each share runs from 0 to 1. A show that was never begun is over."""

    def __init__(self, age: float = SECONDS) -> None:
        self.age = age

    @property
    def over(self) -> bool:
        return self.age >= SECONDS

    def risen(self, rank: int) -> float:
        """Rank 0 is the best step, which comes last."""
        start = _WINNERS_RISE - _HEAD_START * rank
        return 1 - (1 - self._share(start, start + _RISE)) ** 3

    @property
    def has_race(self) -> bool:
        return self.age >= _RACE

    @property
    def has_highlight(self) -> bool:
        return self.age >= _HIGHLIGHT

    @property
    def crowned(self) -> float:
        return self._share(*_CROWN)

    @property
    def hopped(self) -> float:
        return self._share(*_HOP)

    @property
    def counted(self) -> float:
        return self._share(*_COUNT)

    def _share(self, start: float, end: float) -> float:
        return min(max((self.age - start) / (end - start), 0), 1)
