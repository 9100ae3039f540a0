"""Puts a frame on the screen, repainting only what differs from the frame before."""

from pygame import Rect, Surface

Layer = tuple[Surface, tuple[int, int]]
"""A picture and its top left corner. Pictures are compared by identity."""

_MAX_AREAS = 24


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Layer] = []

    def invalidate(self) -> None:
        self._shown = []

    def present(self, screen: Surface, layers: list[Layer]) -> list[Rect]:
        """Returns the areas that were repainted."""
        areas = _merged(self._changes(layers), screen.get_rect())
        bounds = [picture.get_rect(topleft=corner) for picture, corner in layers] if areas else []
        for area in areas:
            screen.set_clip(area)
            screen.fblits([layers[index] for index in area.collidelistall(bounds)])
        screen.set_clip(None)
        self._shown = layers
        return areas

    def _changes(self, layers: list[Layer]) -> list[Rect]:
        old, new = set(self._shown), set(layers)
        changed = old ^ new
        kept_before = [layer for layer in self._shown if layer in new]
        kept_now = [layer for layer in layers if layer in old]
        if kept_before != kept_now:  # the same pictures, stacked in another order
            changed.update(_out_of_order(kept_before, kept_now))
        return [picture.get_rect(topleft=corner) for picture, corner in changed]


def _out_of_order(before: list[Layer], now: list[Layer]) -> set[Layer]:
    """Layers whose removal from both lists leaves the two equal."""
    moved: set[Layer] = set()
    old, new = before[::-1], now[::-1]
    while old and new:
        if old[-1] == new[-1]:
            old.pop()
            new.pop()
        elif new[-1] in moved:
            new.pop()
        else:
            moved.add(old.pop())
    return moved.union(old, new)


def _merged(rects: list[Rect], screen: Rect) -> list[Rect]:
    areas: list[Rect] = []
    for rect in rects:
        area = rect.clip(screen)
        if not area:
            continue
        while (touching := area.collidelist(areas)) >= 0:
            area = area.union(areas.pop(touching))
        areas.append(area)
    return [areas[0].unionall(areas[1:])] if len(areas) > _MAX_AREAS else areas
