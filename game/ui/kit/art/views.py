"""Pictures of the characters' homes: in full colour, or toned down to play cards on."""

import math
from functools import cache, partial
from itertools import product

import pygame
from pygame import Surface

from game.ui.kit.art import shapes, strokes, tones
from game.ui.kit.art.cache import cached
from game.ui.kit.art.homes import BANNER, HORIZON, LANDMARK, TABLE, Things, View, art_of
from game.ui.kit.theme import load_theme

Size = tuple[int, int]
_DUSK, _HAZE = (0.006, 0.108), (0.65, 0.92)
"""The darkest and the lightest of a table: within the luminance that felt has, dark or light."""
_REACH = 160
"""No thing on a table reaches further than this above or below its spot."""


def _drawn(view: View, full: Size, size: Size, rows: range | None = None) -> str:
    across, down = size[0] / full[0], size[1] / full[1]
    zoom = down if full == BANNER else min(across, down)

    def part(each: str | Things) -> str:
        if isinstance(each, str):
            return f'<g transform="scale({across} {down})">{each}</g>'
        spots = [(x * across, y * down, scale * zoom) for x, y, scale in each.spots]
        if rows:
            spots = [
                s for s in spots if -_REACH * zoom < s[1] - rows.start < len(rows) + _REACH * zoom
            ]
        return strokes.placed(each.drawing, *spots)

    return "".join(map(part, view.parts))


def _whole(view: View, full: Size, size: Size) -> Surface:
    picture = shapes.gradient(size, view.sky).convert()
    picture.blit(shapes.svg(*size, _drawn(view, full, size)))
    return picture.convert_alpha()


def _round_off(picture: Surface, radius: int, below: bool) -> None:
    """SDL's SVG loader ignores clip paths."""
    corner = shapes.svg(radius, radius, strokes.disc(radius, radius, radius, "#ffffff"))
    for right, low in product((False, True), {False, below}):
        spot = right * (picture.width - radius), low * (picture.height - radius)
        mask = pygame.transform.flip(corner, right, low)
        picture.blit(mask, spot, special_flags=pygame.BLEND_RGBA_MULT)


@cached
def banner(home: str, size: Size, radius: int) -> Surface:
    """With rounded top corners."""
    picture = _whole(art_of(home).banner, BANNER, size)
    _round_off(picture, radius, below=False)
    return picture


@cached
def landmark(home: str, which: int, side: int) -> Surface:
    spot = side / 2, side, side / LANDMARK
    return shapes.svg(side, side, strokes.placed(art_of(home).landmarks[which], spot))


def _tone(colour: str, light: bool) -> str:
    low, high = _HAZE if light else _DUSK
    wanted = low + (high - low) * tones.luminance(colour) ** (0.8 if light else 0.7)
    return tones.at_luminance(colour, wanted, 0.85 if light else 0.68)


def _dimmed(colour: str, glow: str) -> str:
    """A small thing takes on the glow around it. By itself a dim white is grey, and gold is mud."""
    wanted = tones.luminance(_tone(colour, False))
    return tones.at_luminance(tones.mixed(colour, glow, 0.5), wanted, 0.5)


@cache
def _toned(home: str, theme: str) -> View:
    art, light = art_of(home), load_theme(theme).is_light
    tone = partial(_tone, light=light)

    def part(each: str | Things) -> str | Things:
        if isinstance(each, str):
            return tones.recoloured(each, tone)
        glow = art.table.sky[0] if each.spots[0][1] < HORIZON * TABLE[1] else art.tint
        change = tone if light else partial(_dimmed, glow=glow)
        return each._replace(drawing=tones.recoloured(each.drawing, change))

    return View(tuple(map(tone, art.table.sky)), tuple(map(part, art.table.parts)))


def paint_cloth(cloth: Surface, home: str, theme: str, rows: range) -> None:
    """Only these rows of it."""
    # Scenery this faint looks the same at half the resolution of a very large window.
    grain = 2 if cloth.height > 1600 else 1
    size = cloth.width // grain, math.ceil(cloth.height / grain)
    view, drawn = _toned(home, theme), range(rows.start // grain, math.ceil(rows.stop / grain))
    sky = shapes.gradient((1, size[1]), view.sky).subsurface(0, drawn.start, 1, len(drawn))
    strip = pygame.transform.scale(sky.convert(), (size[0], len(drawn)))
    drawing = strokes.placed(_drawn(view, TABLE, size, drawn), (0, -drawn.start, 1))
    strip.blit(shapes.svg(*strip.size, drawing))
    cloth.blit(pygame.transform.scale(strip, (cloth.width, len(rows))), (0, rows.start))


@cached
def table_sample(home: str, size: Size, theme: str) -> Surface:
    """The cloth within its rim, with both landmarks."""
    (width, height), art = size, art_of(home)
    rim, radius, zoom = height / 16, height / 8, min(height * 0.74, width * 0.46) / LANDMARK
    picture = _whole(_toned(home, theme), TABLE, size)
    _round_off(picture, math.ceil(radius), below=True)
    frame = "".join(
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{radius - inset}" fill="none" stroke="{colour}" stroke-width="{thick}"/>'
        for inset, thick, colour in (
            (rim, rim / 3, art.wood[2]),
            (rim / 2, rim, art.wood[1]),
            (rim * 0.6, rim / 3, art.wood[0]),
        )
    )
    marks = "".join(
        strokes.placed(drawing, (width * share, height * 0.86, zoom))
        for drawing, share in zip(art.landmarks, (0.28, 0.72), strict=True)
    )
    picture.blit(shapes.svg(width, height, frame + marks))
    return picture
