"""A character at home."""

from pygame import FRect

from game.ui.kit.art import views
from game.ui.kit.canvas import Canvas
from game.ui.kit.homes import HOMES


def draw_backdrop(canvas: Canvas, rect: FRect, place: int, radius: float) -> None:
    """With rounded top corners. Faces and words go in front of it."""
    if canvas.theme.flat:
        canvas.box(rect, canvas.theme.well, radius)
        return
    area = canvas.to_pixels(rect)
    picture = views.banner(HOMES[place - 1].key, area.size, canvas.px(radius))
    canvas.layers.append((picture, area.topleft))
