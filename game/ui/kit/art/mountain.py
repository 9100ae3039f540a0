"""The journey's map: a trail from the meadow, through the forest, to the summit."""

import math
from functools import cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.ui.kit.art import shapes
from game.ui.kit.art.cache import cached

WIDTH, HEIGHT = 800, 600
STRIPS = 12
"""It is drawn in strips, so that a large window can spread the work over several frames."""
STOPS = (
    *((104, 480), (284, 490), (464, 486), (668, 474)),
    *((564, 318), (286, 318), (432, 156), (644, 104)),
)
_BENDS = ((20, 26), (0, -22), (10, 40), (130, -84), (0, 30), (-70, -50), (10, 30))
"""How far each stretch of the trail is pulled aside from the straight line."""
_SUMMIT, _SNOW_LINE = "600 66L730 50L800 140", "768 190L742 226L712 204"
_RADIUS = 28
_SKY = ("#2f74d8", "#8fd4ff", "#ffeec2", "#ffeec2")


def _shape(outline: str, colour: str) -> str:
    return f'<path d="{outline}" {shapes.paint("fill", colour)}/>'


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" {shapes.paint("fill", colour)}/>'


def _stroke(outline: str, colour: str, width: float) -> str:
    style = f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{outline}" fill="none" {shapes.paint("stroke", colour)} {style}/>'


def _placed(drawing: str, *spots: tuple[float, float, float]) -> str:
    """At each x, y and scale."""
    return "".join(
        f'<g transform="translate({x} {y}) scale({scale})">{drawing}</g>' for x, y, scale in spots
    )


_CLOUD = _shape(
    "M-44 12a13 13 0 0 1 4-26a22 22 0 0 1 42-6a17 17 0 0 1 26 10a11 11 0 0 1 4 22Z", "#ffffffd8"
)
_FIR = (
    _shape("M-3 0h6v-10h-6Z", "#5a3a1c")
    + _shape("M0-56L12-36H7L17-21H11L21-7H-21L-11-21H-17L-7-36H-12Z", "#17804a")
    + _shape("M0-56L12-36H7L17-21H11L21-7H0Z", "#0d6339")
)
_TREE = (
    _shape("M-3 0h6v-20h-6Z", "#7a4a22")
    + _disc(0, -32, 19, "#2f9a44")
    + _disc(-4, -36, 14, "#4db852")
    + "".join(_disc(x, y, 2.6, "#f0443c") for x, y in ((-8, -36), (7, -40), (4, -25)))
)
_ROCK = _shape("M-16 0L-11-13L2-18L13-10L17 0Z", "#b7b4d6") + _shape(
    "M2-18L13-10L17 0H0Z", "#8683b4"
)
_BOAT = (
    _shape("M-18-6H18L11 3H-11Z", "#c8402f")
    + _shape("M1-40L18-9H1Z", "#ffffff")
    + _shape("M-2-32L-15-9H-2Z", "#ffcf33")
)
_FLAG = _stroke("M0 0V-62", "#4a2a00", 4) + _shape(
    "M2-62q12-6 22 0t20 0v24q-10 6-20 0t-22 0Z", "#f0443c"
)


def _flower(colour: str) -> str:
    turns = (step * math.tau / 5 for step in range(5))
    petals = "".join(_disc(4.2 * math.sin(a), -4.2 * math.cos(a), 3, colour) for a in turns)
    return petals + _disc(0, 0, 2.4, "#ffb01f")


@cache
def _landscape() -> str:
    return "".join(
        (
            *(_disc(350, 52, radius, "#fff6c038") for radius in (54, 41)),
            _disc(350, 52, 29, "#ffe680"),
            _placed(_CLOUD, (500, 48, 0.8), (120, 222, 0.7), (318, 80, 0.6)),
            _shape("M0 290L62 226L118 268L190 208L290 290L380 240V420H0Z", "#a3b4e8"),
            _shape(
                "M62 226L84 242L68 240L58 250L44 245ZM190 208L218 231L198 228L186 240L168 226Z",
                "#ffffff",
            ),
            _placed(_FLAG, (730, 56, 0.7)),
            _shape(f"M150 400L250 226L336 130L412 96L520 104L{_SUMMIT}V460H150Z", "#8f8cc4"),
            _shape("M730 50L800 140V460H600L680 300L720 250L706 170Z", "#7370ad"),
            _shape(f"M520 104L{_SUMMIT}V212L{_SNOW_LINE}L650 236L606 196L556 214Z", "#ffffff"),
            _shape(f"M730 50L800 140V212L{_SNOW_LINE}L706 170Z", "#d5defa"),
            _placed(_ROCK, (650, 276, 1), (358, 262, 0.8), (672, 282, 0.6), (380, 268, 0.5)),
            _placed(_CLOUD, (790, 252, 0.8)),
            _shape("M0 318Q110 280 240 300T520 292T800 304V600H0Z", "#2f9a55"),
            _placed(_FIR, (26, 326, 0.9), (62, 318, 0.7), (150, 312, 0.8), (186, 326, 1)),
            _placed(_FIR, (392, 312, 0.8), (420, 306, 0.6), (460, 314, 0.9), (714, 318, 0.9)),
            _placed(_FIR, (776, 334, 0.9), (746, 356, 1.15), (786, 398, 1.1)),
            _shape("M0 392Q150 372 300 408T600 404T800 420V600H0Z", "#66c254"),
            _shape("M0 352Q90 330 160 352T170 396Q100 420 0 408Z", "#f3dfa2"),
            _shape("M0 357Q88 336 154 356T162 392Q98 413 0 402Z", "#3fa9f0"),
            _stroke("M22 378h22M126 372h26M108 392h18", "#ffffff90", 3),
            _placed(_BOAT, (80, 380, 0.9)),
            _shape("M0 540Q170 506 380 548T800 520V600H0Z", "#8bd85c"),
            _placed(_TREE, (376, 428, 0.9), (412, 416, 0.7), (768, 548, 1.3), (566, 470, 0.8)),
            _placed(
                _flower("#ffffff"), (190, 556, 1), (548, 566, 1.1), (384, 578, 0.9), (192, 438, 0.8)
            ),
            _placed(
                _flower("#ff9ec4"), (204, 578, 0.8), (572, 580, 0.9), (368, 556, 0.8), (744, 578, 1)
            ),
        )
    )


def _bend(stretch: int) -> Vector2:
    return Vector2(STOPS[stretch]).lerp(STOPS[stretch + 1], 0.5) + _BENDS[stretch]


def stones(stretch: int) -> list[Vector2]:
    """Evenly along the trail, from one stop to the next."""
    start, bend, end = Vector2(STOPS[stretch]), _bend(stretch), Vector2(STOPS[stretch + 1])
    curve = [start.lerp(bend, t / 80).lerp(bend.lerp(end, t / 80), t / 80) for t in range(81)]
    found, walked = [], 0.0
    for before, point in pairwise(curve):
        walked += before.distance_to(point)
        if walked >= 22:
            found.append(point)
            walked -= 22
    return found


def _trail() -> str:
    bends = (_bend(stretch) for stretch in range(len(_BENDS)))
    curves = (f"Q{bend.x} {bend.y} {x} {y}" for bend, (x, y) in zip(bends, STOPS[1:], strict=True))
    outline = f"M-20 500L{STOPS[0][0]} {STOPS[0][1]}{''.join(curves)}"
    return _stroke(outline, "#a8763a", 33) + _stroke(outline, "#fbe9bb", 27)


def strip_top(height: int, index: int) -> int:
    return height * index // STRIPS


@cached
def strip(width: int, height: int, index: int) -> Surface:
    """One of the strips of a map of this size."""
    top = strip_top(height, index)
    size = width, strip_top(height, index + 1) - top
    place = f'transform="translate(0 {-top}) scale({width / WIDTH} {height / HEIGHT})"'
    sky = shapes.gradient((1, height), _SKY).subsurface(0, top, 1, size[1])
    picture = pygame.transform.scale(sky, size)
    picture.blit(shapes.svg(*size, f"<g {place}>{_landscape()}{_trail()}</g>"))
    if 0 < index < STRIPS - 1:
        return picture.convert()
    outline = f'<rect {place} width="{WIDTH}" height="{HEIGHT}" rx="{_RADIUS}" fill="#fff"/>'
    picture.blit(shapes.svg(*size, outline), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
