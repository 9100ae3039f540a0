"""A home's table and its card back in small, to look at and to choose from."""

from pygame import FRect

from game.ui.kit.art import cards, views
from game.ui.kit.canvas import Canvas, Point


def draw_table_sample(canvas: Canvas, rect: FRect, home: str) -> None:
    """It looks best at about 16 by 10."""
    area = canvas.to_pixels(rect)
    canvas.layers.append((views.table_sample(home, area.size, canvas.settings.theme), area.topleft))


def draw_back_sample(canvas: Canvas, centre: Point, width: float, home: str) -> None:
    style = cards.Style(canvas.settings.theme)
    canvas.put(cards.upright(cards.Back(home), canvas.px(width), style), centre)
