"""The celebration's clock: how far each of its parts has come."""

_RISE = 0.0, 0.55
_CROWN = 0.55, 0.95
_HOP = 0.95, 1.75
_COUNT = 1.1, 2.3
SECONDS = 3.6


class Show:
    """Each share runs from 0 to 1. A show that was never begun is over."""

    def __init__(self, age: float = SECONDS) -> None:
        self.age = age

    @property
    def over(self) -> bool:
        return self.age >= SECONDS

    @property
    def risen(self) -> float:
        return 1 - (1 - self._share(*_RISE)) ** 3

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
