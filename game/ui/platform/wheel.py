"""Turns a wheel's notches and a trackpad's many small steps into pages."""

from pygame import Event

_GLIDE_PER_PAGE = 3.0
"""SDL measures a trackpad in notches too, at about ten points of finger travel each."""
_GLIDE_SECONDS = 0.3


class Wheel:
    def __init__(self) -> None:
        self._travelled = 0.0
        self._gliding_until = 0.0

    def pages(self, event: Event, now: float) -> int:
        """How many pages onwards. The system has already applied natural scrolling."""
        distance = -float(getattr(event, "precise_y", event.y))
        if not distance.is_integer() or now < self._gliding_until:
            self._gliding_until = now + _GLIDE_SECONDS
            distance /= _GLIDE_PER_PAGE
        if distance * self._travelled < 0:
            self._travelled = 0
        self._travelled += distance
        pages = int(round(self._travelled, 3))
        self._travelled -= pages
        return pages
