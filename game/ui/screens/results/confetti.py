"""A short shower of paper for a win."""

import math
import random

from pygame import FRect

from game.ui.kit.art import shapes
from game.ui.kit.canvas import Canvas
from game.ui.screens.results.show import SECONDS, Show

_COLOURS = ("#ff5d55", "#ffc533", "#2fc486", "#3f95ff", "#c471ed", "#ff9438")
_START = 0.7
_chance = random.Random(12)
_PIECES = [(_chance.random(), _chance.random(), _chance.random()) for _ in range(72)]


def draw(canvas: Canvas, room: FRect, show: Show) -> None:
    """The last piece has left the room when the show ends."""
    for index, (across, delay, weight) in enumerate(_PIECES):
        fallen = (show.age - _START - delay) / (SECONDS - _START - 1 - 0.6 * weight)
        if 0 < fallen < 1:
            x = room.x + across * room.w + 24 * math.sin(fallen * 7 + index)
            y = room.y + (0.5 * fallen + 0.5 * fallen**2) * (room.h + 40) - 20
            angle = 30 * (int(fallen * 14 + index / 6) % 6)
            colour = _COLOURS[index % len(_COLOURS)]
            piece = shapes.tilted_box(canvas.px(17), canvas.px(9), canvas.px(3), colour, angle)
            canvas.put(piece, (x, y))
