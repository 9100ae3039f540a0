"""The portraits in assets/faces, cut round."""

import pygame
from pygame import Surface

from assets import asset
from game.ui.art.cache import cached


@cached
def medallion(face: str, mood: str, side: int) -> Surface:
    portrait = pygame.image.load_sized_svg(asset(f"faces/{face}-{mood}.svg"), (side, side))
    # SDL's SVG loader ignores clip paths.
    disc = pygame.image.load_sized_svg(asset("faces/disc.svg"), (side, side))
    portrait.blit(disc, special_flags=pygame.BLEND_RGBA_MULT)
    return portrait.convert_alpha()
