"""The table: its cloth and its wooden rim."""

import math
import random
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.kit.art import views
from game.ui.kit.art.cache import cached, mind_the_time
from game.ui.kit.art.homes import art_of
from game.ui.kit.art.shapes import svg
from game.ui.kit.art.strokes import placed
from game.ui.kit.theme import load_theme

Wood = tuple[str, str, str]
"""Its lit side, its body and its shade."""
_STRIPS = 12
_TRIM = 4
"""The length of a piece of trim, in rim widths."""


def cloth(size: tuple[int, int], theme: str, home: str) -> Surface:
    """Felt, or a home's scenery. That is painted in strips, which may take several frames."""
    picture, strips = _begun(size, theme, home)
    while strips:
        mind_the_time()
        views.paint_cloth(picture, home, theme, strips.pop())
    return picture


@lru_cache(maxsize=1)
def _begun(size: tuple[int, int], theme_name: str, home: str) -> tuple[Surface, list[range]]:
    """With the strips that are still to be painted. Only one is kept, as it fills the window."""
    if not home:
        theme = load_theme(theme_name)
        return _felt(size, theme.felt_centre, theme.felt_edge, theme.grain), []
    rows, step = range(size[1]), 2 * math.ceil(size[1] / _STRIPS / 2)
    return Surface(size).convert(), [rows[top : top + step] for top in rows[::step]]


def _felt(size: tuple[int, int], centre: str, edge: str, grain: int) -> Surface:
    light = svg(
        160,
        160,
        '<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="80" cy="76" r="112">'
        f'<stop offset="0" stop-color="{centre}"/><stop offset="0.15" stop-color="{centre}"/>'
        f'<stop offset="1" stop-color="{edge}"/></radialGradient></defs>'
        '<rect width="160" height="160" fill="url(#g)"/>',
    ).convert()
    # Only the width is smoothed in full; rows are cheap to repeat, and the grain hides the steps.
    rows = pygame.transform.smoothscale(light, (size[0], 240))
    felt = pygame.transform.scale(rows, size)
    if grain:
        tile = pygame.image.frombytes(random.Random(12).randbytes(256 * 256), (256, 256), "P")
        tile.set_palette([(level % grain,) * 3 for level in range(256)])
        tile = tile.convert()
        spots = [(x, y) for x in range(0, size[0], 256) for y in range(0, size[1], 256)]
        felt.fblits([(tile, spot) for spot in spots], pygame.BLEND_RGB_ADD)
    return felt


def _bands(wood: Wood) -> list[tuple[float, float, str, float]]:
    """The rim in section, from outside in: where each band starts and ends, in rim widths."""
    lit, body, shade = wood
    shadow = [(1, 1 + reach, "#000000", 0.07) for reach in (0.2, 0.45, 0.7, 1)]
    return [*shadow, (0, 1, body, 1), (0.5, 0.8, lit, 0.75), (0.86, 1.04, shade, 1)]


@cached
def rail(length: int, width: int, wood: Wood, turn: int, home: str) -> Surface:
    """A straight piece with the shadow it casts: the top one, turned anticlockwise."""
    section = "".join(
        f'<rect y="{start * width}" width="1" height="{(end - start) * width}" '
        f'fill="{colour}" opacity="{opacity}"/>'
        for start, end, colour, opacity in _bands(wood)
    )
    piece = pygame.transform.scale(svg(1, 2 * width, section), (length, 2 * width))
    chance = random.Random(turn)
    for _ in range(length // width):
        streak = Surface((chance.randrange(2 * width, 14 * width), math.ceil(width / 14)))
        streak.fill(chance.choice(wood))
        streak.set_alpha(70)
        piece.blit(streak, (chance.randrange(length), chance.randrange(math.ceil(width * 0.75))))
    if home:
        count = max(round(length / (_TRIM * width)), 1)
        step = math.ceil(length / count)
        zoom = f'transform="scale({step / 40} {width / 10})"'
        trim = svg(step, 2 * width, f"<g {zoom}>{art_of(home).trim}</g>")
        piece.fblits([(trim, (n * length // count, 0)) for n in range(count)])
    return pygame.transform.rotate(piece, turn)


@cached
def corner(side: int, width: int, wood: Wood, right: bool, home: str) -> Surface:
    rings = "".join(
        f'<circle cx="{side}" cy="{side}" r="{side - (start + end) / 2 * width}" fill="none" '
        f'stroke="{colour}" stroke-width="{(end - start) * width}" opacity="{opacity}"/>'
        for start, end, colour, opacity in _bands(wood)
    )
    outside = f'<path d="M0 0H{side}V2A{side - 2} {side - 2} 0 0 0 2 {side}H0Z" fill="{wood[1]}"/>'
    stud = placed(art_of(home).stud, (1.4 * width, 1.4 * width, width / 10)) if home else ""
    return pygame.transform.flip(svg(side, side, outside + rings + stud), right, False)
