"""Smooth shapes: rounded boxes, glows, symbols and lines."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.typing import ColorLike

from game.ui.kit.art.cache import cached

CLEAR = "#00000000"


def _star() -> str:
    corners = (
        (50 + radius * math.sin(step * math.pi / 5), 54 - radius * math.cos(step * math.pi / 5))
        for step, radius in enumerate([52, 22] * 5)
    )
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"


# Paths in a box of 100 by 100.
SYMBOLS = {
    "circle": "M6 50a44 44 0 1 0 88 0a44 44 0 1 0-88 0Z",
    "triangle": "M50 6L98 90H2Z",
    "square": "M11 11H89V89H11Z",
    "diamond": "M50 0L92 50L50 100L8 50Z",
    "star": _star(),
    "plus": "M39 6H61V39H94V61H61V94H39V61H6V39H39Z",
    "minus": "M6 39H94V61H6Z",
    "left": "M62 8L74 20L44 50L74 80L62 92L20 50Z",
    "right": "M38 8L26 20L56 50L26 80L38 92L80 50Z",
    "tick": "M6 54L19 41L39 61L81 17L94 30L39 87Z",
    "cross": "M22 10L50 38L78 10L90 22L62 50L90 78L78 90L50 62L22 90L10 78L38 50L10 22Z",
}


def paint(attribute: str, colour: str) -> str:
    """An SVG `fill` or `stroke` with the colour's opacity."""
    opacity = int(colour[7:] or "ff", 16) / 255
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{opacity:.3f}"'


def svg(width: int, height: int, body: str) -> Surface:
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    )
    return pygame.image.load(io.BytesIO(source.encode()), "art.svg").convert_alpha()


def scaled_svg(width: int, height: int, body: str) -> Surface:
    """A drawing that is 100 wide, at this size."""
    return svg(width, height, f'<g transform="scale({width / 100})">{body}</g>')


def gradient(size: tuple[int, int], colours: Sequence[ColorLike]) -> Surface:
    """From top to bottom. Many times faster than an SVG's."""
    stops = Surface((1, len(colours)), pygame.SRCALPHA)
    for row, colour in enumerate(colours):
        stops.set_at((0, row), colour)
    column = pygame.transform.smoothscale(stops, (1, size[1]))
    column.fill("#000000ff", special_flags=pygame.BLEND_RGBA_MAX)  # scaling loses a little alpha
    return pygame.transform.scale(column, size)


def _stretched(tile: Surface, corner: int, width: int, height: int) -> Surface:
    """The tile at another size, with its corners as they are."""

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        if have == want:
            return [(0, have, 0, have)]
        middle = (corner, have - 2 * corner, corner, want - 2 * corner)
        return [(0, corner, 0, corner), middle, (have - corner, corner, want - corner, corner)]

    result = Surface((width, height), pygame.SRCALPHA)
    for x, w, to_x, to_w in spans(tile.width, width):
        for y, h, to_y, to_h in spans(tile.height, height):
            if w == h == 1:
                result.fill(tile.get_at((x, y)), (to_x, to_y, to_w, to_h))
            else:
                target = result.subsurface(to_x, to_y, to_w, to_h)
                pygame.transform.scale(tile.subsurface(x, y, w, h), (to_w, to_h), target)
    return result


def _box(width: int, height: int, radius: int, fill: str, edge: str, edge_width: int) -> Surface:
    radius = min(radius, width // 2, height // 2)
    corner = max(radius, edge_width) + 1
    w, h = min(width, 2 * corner + 1), min(height, 2 * corner + 1)
    body = f'<rect width="{w}" height="{h}" rx="{radius}" {paint("fill", fill)}/>'
    if edge_width:
        inset = edge_width / 2
        body += (
            f'<rect x="{inset}" y="{inset}" width="{w - edge_width}" height="{h - edge_width}" '
            f'rx="{max(radius - inset, 0)}" fill="none" {paint("stroke", edge)} '
            f'stroke-width="{edge_width}"/>'
        )
    return _stretched(svg(w, h, body), corner, width, height)


box = cached(_box)


@cached
def key(width: int, height: int, radius: int, depth: int, colours: tuple[str, str]) -> Surface:
    """A box that stands `depth` high on its lip, lit from above. `colours` are of top and lip."""
    top, lip = colours
    picture = _box(width, height, radius, lip, "", 0)
    size = width, max(height - depth, 1)
    face = gradient(size, (pygame.Color(top).lerp("white", 0.1), *[top] * 5))
    face.blit(_box(*size, radius, "#ffffff", "", 0), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(face)
    return picture


@cached
def band(picture: Surface, top: int, height: int) -> Surface:
    """Some rows of a picture. Solid ones lose their alpha channel, which makes them fast."""
    rows = picture.subsurface(0, top, picture.width, height)
    solid = rows.get_at((0, 0)).a == rows.get_at((0, height - 1)).a == 255
    return rows.convert() if solid and rows.get_at((rows.width // 2, 0)).a == 255 else rows.copy()


@cached
def tilted_box(width: int, height: int, radius: int, fill: str, angle: int) -> Surface:
    side = math.ceil(math.hypot(width, height))
    place = f'transform="translate({side / 2} {side / 2}) rotate({angle})"'
    size = f'x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="{radius}"'
    return svg(side, side, f"<rect {place} {size} {paint('fill', fill)}/>")


@cached
def halo(width: int, height: int, spread: int, colour: str) -> Surface:
    """A soft box, `spread` larger on every side. Blurred small and enlarged, which is fast."""
    step = max(spread / 4, width / 80)
    small = _blurred(2 * round(width / step / 2), 2 * round(height / step / 2), colour)
    return pygame.transform.smoothscale(small, (width + 2 * spread, height + 2 * spread))


@lru_cache(maxsize=32)
def _blurred(width: int, height: int, colour: str) -> Surface:
    small = Surface((width + 8, height + 8), pygame.SRCALPHA)
    small.fill(colour[:7] + "00")
    pygame.draw.rect(small, colour, small.get_rect().inflate(-8, -8), border_radius=4)
    return pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 1)


@cached
def symbol(name: str, size: int, colour: str) -> Surface:
    path = f'd="{SYMBOLS[name]}" {paint("fill", colour)}'
    if len(colour) == 7:  # an outline rounds the corners, but would show through a tint
        path += f' stroke="{colour}" stroke-width="13" stroke-linejoin="round"'
        path += ' transform="translate(6.5 6.5) scale(0.87)"'
    return scaled_svg(size, size, f"<path {path}/>")


@cached
def dial(size: int, lit: int, colour: str, unlit: str, thickness: float = 0.085) -> Surface:
    """The product's motif: a ring of twelve segments, the first `lit` of them coloured."""
    centre, radius = size / 2, size * (0.49 - thickness / 2)

    def point(hours: float) -> str:
        angle = hours * math.pi / 6
        return f"{centre + radius * math.sin(angle):.2f} {centre - radius * math.cos(angle):.2f}"

    def arcs(hours: range, ink: str) -> str:
        path = "".join(f"M{point(h + 0.1)}A{radius} {radius} 0 0 1 {point(h + 0.9)}" for h in hours)
        stroke = f'{paint("stroke", ink)} stroke-width="{size * thickness}"'
        return f'<path d="{path}" fill="none" {stroke}/>' if path else ""

    return svg(size, size, arcs(range(lit), colour) + arcs(range(lit, 12), unlit))


@cached
def polyline(
    size: tuple[int, int], points: tuple[tuple[int, int], ...], width: float, colour: str, dash: int
) -> Surface:
    path = "M" + "L".join(f"{x} {y}" for x, y in points)
    dashes = f'stroke-dasharray="{width * dash} {width * 2}"' if dash else ""
    style = f'stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round" {dashes}'
    return svg(*size, f'<path d="{path}" fill="none" {paint("stroke", colour)} {style}/>')


@cached
def arrow(dx: int, dy: int, width: int, colour: str) -> Surface:
    """An arrow along (dx, dy), with a margin of four widths all round."""
    length, head, half = math.hypot(dx, dy), width * 3.2, width / 2
    neck = max(length - head, 0)
    outline = f"M0 {-half}H{neck}V{-head * 0.6}L{length} 0L{neck} {head * 0.6}V{half}H0Z"
    origin = f"{4 * width + max(-dx, 0)} {4 * width + max(-dy, 0)}"
    return svg(
        abs(dx) + 8 * width,
        abs(dy) + 8 * width,
        f'<path transform="translate({origin}) rotate({math.degrees(math.atan2(dy, dx))})" '
        f'd="{outline}" {paint("fill", colour)} {paint("stroke", "#000000a0")} '
        f'stroke-width="{width / 4}" stroke-linejoin="round"/>',
    )
