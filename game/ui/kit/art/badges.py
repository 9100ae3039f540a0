"""The pictures in assets/badges, each in its rosette."""

import pygame
from pygame import Surface

from assets import asset
from game.ui.kit.art.cache import cached

_FAINT = 255, 255, 255, 110


@cached
def badge(name: str, side: int, earned: bool = True) -> Surface:
    picture = _drawing(name, side)
    picture.blit(_rosette(side))
    if not earned:
        picture = pygame.transform.grayscale(picture)
        picture.fill(_FAINT, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def _rosette(side: int) -> Surface:
    return _drawing("rosette", side)


def _drawing(name: str, side: int) -> Surface:
    return pygame.image.load_sized_svg(asset(f"badges/{name}.svg"), (side, side)).convert_alpha()
