"""A character at home."""

from pygame import FRect

from game.ui.kit.canvas import Canvas


def draw_backdrop(canvas: Canvas, rect: FRect, place: int, radius: float) -> None:
    """With rounded top corners. Faces and words go in front of it."""
    canvas.box(rect, canvas.theme.well, radius)
