"""The home screen's emblem and tiles, and the set-up's table and chairs."""

import pygame
from pygame import Surface

from game.ui.kit.art import scenery, shapes
from game.ui.kit.art.cache import cached
from game.ui.kit.art.table import Wood


@cached
def emblem(side: int) -> Surface:
    petals = [colour for colour in ("#4d9bff", "#2fbf7f", "#ff9138", "#b678f5") for _ in range(3)]
    return shapes.scaled_svg(side, side, scenery.sun(petals, "#ffd24d"))


@cached
def tile(width: int, height: int, radius: int, top: str, bottom: str) -> Surface:
    """The upper part of a tile: round above, and shaded from one colour to the other."""
    picture = shapes.gradient((width, height), (top, bottom))
    corner = shapes.svg(radius, radius, f'<circle cx="{radius}" cy="{radius}" r="{radius}"/>')
    corner.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
    picture.blit(corner, special_flags=pygame.BLEND_RGBA_MULT)
    mirrored = pygame.transform.flip(corner, True, False)
    picture.blit(mirrored, (width - radius, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def oval_table(width: int, height: int, wood: Wood, cloth: str, flat: bool) -> Surface:
    """Only its round ends are drawn; the straight part is one column, stretched."""
    lit, body, shade = wood
    rim, depth = height * 0.058, height * 0.03

    def ring(inset: float, drop: float, colour: str) -> str:
        radius = (height - 2 * depth) / 2 - inset
        place = f'x="{inset}" y="{inset + drop}" width="{side - 2 * inset}" height="{2 * radius}"'
        return f'<rect {place} rx="{radius}" {shapes.paint("fill", colour)}/>'

    half = height // 2
    side = 2 * half + 2
    rings = [
        ring(0, 2 * depth, "#00000030"),
        ring(0, depth, shade),
        ring(0, 0, body),
        ring(rim * 0.22, 0, lit),
        ring(rim * 0.55, 0, body),
        ring(rim * 0.9, 0, shade),
        ring(rim, 0, cloth),
        *(ring(rim * (1.3 + 0.9 * step), 0, "#ffffff07") for step in range(0 if flat else 4)),
    ]
    ends = shapes.svg(side, height, "".join(rings))
    picture = Surface((width, height), pygame.SRCALPHA)
    picture.blit(ends, (0, 0), (0, 0, half, height))
    picture.blit(ends, (width - half, 0), (side - half, 0, half, height))
    between = ends.subsurface(half, 0, 1, height)
    picture.blit(pygame.transform.scale(between, (width - 2 * half, height)), (half, 0))
    return picture


@cached
def chair(width: int, wood: Wood, cushion: str) -> Surface:
    """From the front: a round back between two posts, and a cushion."""
    lit, body, shade = wood
    edge = f'stroke="{shade}" stroke-width="1.5"'
    posts = "".join(
        f'<rect x="{x - 4}" y="22" width="8" height="72" rx="4" fill="{body}" {edge}/>'
        f'<circle cx="{x}" cy="20" r="6" fill="{lit}" {edge}/>'
        for x in (9, 91)
    )
    back = (
        f'<path d="M12 82V32C12-6 88-6 88 32V82Z" fill="{lit}" {edge}/>'
        f'<path d="M19 78V34C19 2 81 2 81 34V78Z" fill="{cushion}" {edge}/>'
        f'<rect x="5" y="72" width="90" height="20" rx="10" fill="{cushion}" {edge}/>'
        '<rect x="12" y="75" width="76" height="5" rx="2.5" fill="#ffffff" opacity="0.25"/>'
    )
    return shapes.scaled_svg(width, width, posts + back)


@cached
def cup(side: int) -> Surface:
    edge = 'stroke="#7a4a00" stroke-width="2.5" stroke-linejoin="round"'
    handles = "M28 20H11Q9 46 34 50M72 20H89Q91 46 66 50"
    star = f'transform="translate(37 20) scale(0.26)" d="{shapes.SYMBOLS["star"]}"'
    return shapes.scaled_svg(
        side,
        side,
        f'<path d="{handles}" fill="none" stroke="#7a4a00" stroke-width="10"/>'
        f'<path d="{handles}" fill="none" stroke="#ffcf33" stroke-width="5"/>'
        f'<path d="M44 60H56V72L64 80H36L44 72Z" fill="#f0a81c" {edge}/>'
        f'<path d="M25 8H75V34Q75 60 50 64Q25 60 25 34Z" fill="#ffcf33" {edge}/>'
        f'<rect x="28" y="80" width="44" height="14" rx="4" fill="#96592b" {edge}/>'
        f'<path {star} fill="#ffffff"/>',
    )


@cached
def peak(width: int) -> Surface:
    """Half as high as wide, with a dotted trail up to its flag."""
    trail = ((27, 45), (35, 45), (43, 44), (51, 42), (58, 39), (56, 33), (54, 27))
    return shapes.scaled_svg(
        width,
        width // 2,
        '<path d="M56 50L80 23L100 50Z" fill="#a3b4e8"/>'
        '<path d="M58 2H71L68 6L71 10H58Z" fill="#f0443c"/>'
        '<path d="M57.3 1H58.7V14H57.3Z" fill="#4a2a00"/>'
        '<path d="M14 50L58 12L90 50Z" fill="#7f7bbd"/>'
        '<path d="M58 12L90 50H68Z" fill="#625ea3"/>'
        '<path d="M58 12L68 24L62 22L57 25L53 21L44 24Z" fill="#ffffff"/>'
        + "".join(f'<circle cx="{x}" cy="{y}" r="1.9" fill="#ffcf33"/>' for x, y in trail),
    )
