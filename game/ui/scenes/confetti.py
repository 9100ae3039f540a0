"""A short shower of shapes for a win."""

import math
import random

from game.ui.canvas import Canvas

_SECONDS = 3.2
_SHAPES = ("star", "diamond", "circle", "triangle")


class Confetti:
    def __init__(self) -> None:
        chance = random.Random(12)
        self._pieces = [(chance.random(), chance.random(), chance.random()) for _ in range(60)]
        self._age = 0.0

    def update(self, seconds: float) -> bool:
        falling = self._age < _SECONDS
        self._age += seconds
        return falling

    def draw(self, canvas: Canvas) -> None:
        for index, (across, delay, weight) in enumerate(self._pieces):
            fallen = (self._age - delay) / (_SECONDS - 1 - weight)
            if 0 < fallen < 1:
                x = across * canvas.area.w + 30 * math.sin(fallen * 7 + index)
                y = (0.4 * fallen + 0.6 * fallen * fallen) * (canvas.area.h + 40) - 20
                colour = canvas.theme.series[index % 5]
                canvas.symbol(_SHAPES[index % 4], (x, y), 14 + 4 * round(weight * 3), colour)
