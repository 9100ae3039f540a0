"""Flourishes for good moments. They only ever draw, so none can hold up a move."""

import math
from dataclasses import dataclass

from game.rules.places import Place
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout

_SHAPES = ("star", "circle", "diamond")


@dataclass
class _Burst:
    place: Place
    sparks: int
    reach: float
    """In card widths."""
    caption: str
    seconds: float
    age: float
    """Negative until the card has landed."""


class Effects:
    def __init__(self) -> None:
        self._bursts: list[_Burst] = []

    def run(self, place: Place, length: int, delay: float) -> None:
        self._bursts = [each for each in self._bursts if not each.caption]
        self._bursts.append(_Burst(place, 0, 0, f"×{length}", 0.9, -delay))

    def sparkle(self, place: Place, delay: float) -> None:
        self._bursts.append(_Burst(place, 9, 0.62, "", 0.6, -delay))

    def fireworks(self, place: Place, delay: float) -> None:
        self._bursts += [
            _Burst(place, 14, 1.5, "", 1.0, -delay),
            _Burst(place, 10, 0.9, "", 0.9, -delay - 0.12),
        ]

    def clear(self) -> None:
        self._bursts.clear()

    def update(self, seconds: float) -> bool:
        """Returns whether the picture changed."""
        showing = bool(self._bursts)
        for burst in self._bursts:
            burst.age += seconds
        self._bursts = [each for each in self._bursts if each.age < each.seconds]
        return showing

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        theme = canvas.theme
        for burst in self._bursts:
            if burst.age < 0:
                continue
            rect, share = layout.spots[burst.place].rect, burst.age / burst.seconds
            out = 1 - (1 - share) ** 3
            if burst.caption:
                at = rect.centerx, rect.y + 6 - 18 * out
                widgets.badge(canvas, at, burst.caption, 44, (theme.accent, theme.on_accent))
            for spark in range(burst.sparks):
                angle = (spark + burst.sparks * 0.37) * math.tau / burst.sparks
                distance = rect.w * (0.42 + burst.reach * out * (1 - 0.22 * (spark % 2)))
                x = rect.centerx + distance * math.cos(angle)
                y = rect.centery + distance * math.sin(angle) * 1.15 + 26 * share * share
                size = 5 * math.ceil((4 + 2 * burst.reach) * (1 - share))  # few sizes to cache
                colour = theme.series[spark % 5] if burst.reach > 0.8 else theme.glow
                canvas.symbol(_SHAPES[spark % 3 if burst.reach > 0.8 else 0], (x, y), size, colour)
