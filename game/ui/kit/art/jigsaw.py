"""A jigsaw's pieces, and the landscape beneath them. Both come a cell at a time."""

import math

import pygame
from pygame import Surface, Vector2

from game.ui.kit.art import shapes
from game.ui.kit.art.cache import cached

COLUMNS, ROWS = 5, 4
CELL_WIDTH, CELL_HEIGHT = 160, 126
WIDTH, HEIGHT = COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT
_KNOB_ROOM, _RADIUS = 28, 26
_KNOB = (((-4, 0), (-20, 22), (0, 22)), ((20, 22), (4, 0), (14, 0)))
"""Two curves, along an edge from its middle and out of it."""


def _outline(column: int, row: int) -> str:
    """Clockwise from the top left. Knobs and holes alternate like the squares of a chessboard."""
    corners = [
        Vector2(x * CELL_WIDTH, y * CELL_HEIGHT) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]
    straight = [row == 0, column == COLUMNS - 1, row == ROWS - 1, column == 0]
    path = ""

    def to(command: str, *points: Vector2) -> str:
        return command + " ".join(f"{point.x:.1f} {point.y:.1f}" for point in points)

    for side, start in enumerate(corners):
        end = corners[(side + 1) % 4]
        along, middle = (end - start).normalize(), start.lerp(end, 0.5)
        if straight[side] and straight[side - 1]:
            path += to("L" if side else "M", start + along.rotate(90) * _RADIUS)
            path += to("Q", start, start + along * _RADIUS)
        else:
            path += to("L" if side else "M", start)
        if not straight[side]:
            out = along.rotate(90) * (-1) ** (column + row + side)
            path += to("L", middle - along * 14)
            for curve in _KNOB:
                path += to("C", *(middle + along * x * 1.25 + out * y for x, y in curve))
    return path + "Z"


@cached
def piece(scale: float, column: int, row: int, fill: str, edge: str, bold: bool = False) -> Surface:
    """Centred on its cell."""
    size = (round((side + 2 * _KNOB_ROOM) * scale) for side in (CELL_WIDTH, CELL_HEIGHT))
    place = f'transform="scale({scale}) translate({_KNOB_ROOM} {_KNOB_ROOM})"'
    line = f'{shapes.paint("stroke", edge)} stroke-width="{6 if bold else 2.5}"'
    inside = shapes.paint("fill", fill) if fill else 'fill="none"'
    width, height = size
    return shapes.svg(width, height, f'<path {place} d="{_outline(column, row)}" {inside} {line}/>')


def _landscape(sky: str, rays: str) -> str:
    def far(step: float) -> str:
        angle = step * math.tau / 12
        return f"{400 + 700 * math.cos(angle):.0f} {220 + 700 * math.sin(angle):.0f}"

    parts = {
        f"M0 0H{WIDTH}V{HEIGHT}H0Z": sky,
        "".join(f"M400 220L{far(step)}L{far(step + 0.5)}Z" for step in range(12)): rays,
        "M0 390Q130 330 300 380T800 350V504H0Z": "#2f9a55",
        "M0 420Q200 450 420 400T800 430V504H0Z": "#66c254",
        "M0 480Q240 430 460 470T800 466V504H0Z": "#8bd85c",
    }
    return "".join(f'<path d="{outline}" fill="{colour}"/>' for outline, colour in parts.items())


def row_top(height: int, row: int) -> int:
    return height * row // ROWS


@cached
def landscape(width: int, height: int, row: int, sky: str, rays: str) -> Surface:
    """One row of a picture of this size."""
    top = row_top(height, row)
    size = width, row_top(height, row + 1) - top
    place = f'transform="translate(0 {-top}) scale({width / WIDTH} {height / HEIGHT})"'
    picture = shapes.svg(*size, f"<g {place}>{_landscape(sky, rays)}</g>")
    if row in (0, ROWS - 1):
        frame = f'<rect {place} width="{WIDTH}" height="{HEIGHT}" rx="{_RADIUS}" fill="#fff"/>'
        picture.blit(shapes.svg(*size, frame), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
