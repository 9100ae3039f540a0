"""The coach's screens have a table at the left and a panel at the right."""

from pygame import FRect

from game.ui.kit.canvas import Canvas

_PANEL = 404
_WIDEST, _TALLEST = 1560, 860


def split(canvas: Canvas) -> tuple[FRect, FRect]:
    area = canvas.centred(min(canvas.area.w, _WIDEST) - 20, min(canvas.area.h, _TALLEST) - 16)
    panel = FRect(area.right - _PANEL, area.y, _PANEL, area.h)
    return FRect(area.topleft, (area.w - _PANEL - 10, area.h)), panel
