"""At a home's table, its landmarks stand in full colour wherever the game leaves room for them."""

from functools import lru_cache
from itertools import product

from pygame import FRect

from game.ui.kit.art.homes import HORIZON
from game.ui.kit.canvas import RIM, Canvas
from game.ui.table.layout import Layout, square

_SIDES = 160, 140, 120, 110, 100, 85, 70
_EDGE, _STEP, _INWARDS = RIM + 6, 8, 150
_Box = tuple[float, ...]


def draw_landmarks(canvas: Canvas, layout: Layout, corner: FRect) -> None:
    """`corner` is what the words in the top right corner have taken."""
    if not canvas.decor.table:
        return
    taken = [square(layout.menu, 54), corner, layout.status, layout.recap, layout.action]
    taken += [box.panel.inflate(8, 8) for box in layout.seats.values()]
    for spot in layout.spots.values():
        taken += [spot.rect.inflate(20, 20), spot.reach]
        taken += [spot.label_rect] if spot.label and spot.label_rect else []
    for which, room in enumerate(_rooms(canvas.area.size, tuple(map(tuple, taken)))):
        if room:
            canvas.landmark(which, room)


@lru_cache(maxsize=2)
def _rooms(size: tuple[float, float], taken: tuple[_Box, ...]) -> list[FRect | None]:
    """The largest free square at the left and at the right, as near to the horizon as may be."""
    (width, height), rects = size, [FRect(box) for box in taken]
    horizon = round(height * HORIZON)
    feet = sorted(range(14 * _STEP, horizon + 120, _STEP), key=lambda y: abs(y - horizon - 20))

    def room(right: bool) -> FRect | None:
        for side, foot, inset in product(_SIDES, feet, range(_EDGE, _INWARDS, 3 * _STEP)):
            free = FRect(width - inset - side if right else inset, foot - side, side, side)
            if free.y >= _EDGE and free.collidelist(rects) < 0:
                return free
        return None

    return [room(False), room(True)]
