"""A face in one of its moods, on the canvas."""

from typing import Literal, get_args

from game.ui.kit.art import portraits
from game.ui.kit.canvas import Canvas, Point

Mood = Literal["easy", "thinking", "pleased", "dismayed", "triumphant"]
MOODS: tuple[Mood, ...] = get_args(Mood)


def draw_face(canvas: Canvas, face: str, centre: Point, size: float, mood: Mood = "easy") -> None:
    """A round medallion, `size` units across."""
    canvas.put(portraits.medallion(face, mood, canvas.px(size)), centre)
