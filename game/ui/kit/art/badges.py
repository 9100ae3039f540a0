"""The pictures in assets/badges, each in its rosette."""

import pygame
from pygame import Surface

from assets import asset
from game.ui.kit.art.cache import cached

_FAINT = 255, 255, 255, 110
_RIMS = "bronze", "silver", "gold"


@cached
def badge(name: str, side: int, metal: int = len(_RIMS)) -> Surface:
    """`metal` is from 1 for bronze, or 0 if it has not been earned."""
    picture = _drawing(name, side)
    picture.blit(_rosette(_RIMS[max(metal - 1, 0)], side))
    if not metal:
        picture = pygame.transform.grayscale(picture)
        picture.fill(_FAINT, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def _rosette(rim: str, side: int) -> Surface:
    return _drawing(rim, side)


def _drawing(name: str, side: int) -> Surface:
    return pygame.image.load_sized_svg(asset(f"badges/{name}.svg"), (side, side)).convert_alpha()
