"""The journey's map: a trail from the meadow, through the forest, to the summit."""

from functools import cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from game.ui.kit.art import shapes
from game.ui.kit.art.cache import cached
from game.ui.kit.art.homes.common import cloud, fir, flower
from game.ui.kit.art.strokes import disc, line, placed, shape

WIDTH, HEIGHT = 800, 600
STRIPS = 12
"""It is drawn in strips, so that a large window can spread the work over several frames."""
STOPS = (
    *((104, 480), (284, 490), (464, 486), (668, 474)),
    *((564, 318), (286, 318), (432, 156), (644, 104)),
)
HOUSES = (
    *((186, 466), (368, 462), (552, 472), (754, 494)),
    *((474, 314), (168, 386), (506, 116), (740, 90)),
)
"""Where the foot of each character's house is."""
HOUSE = 84
_BENDS = ((20, 26), (0, -22), (10, 40), (130, -84), (0, 30), (-70, -50), (10, 30))
"""How far each stretch of the trail is pulled aside from the straight line."""
_SUMMIT, _SNOW_LINE = "600 66L730 50L800 140", "768 190L742 226L712 204"
_RADIUS = 28
_SKY = ("#2f74d8", "#8fd4ff", "#ffeec2", "#ffeec2")


_CLOUD, _FIR = cloud("#ffffffd8"), fir("#17804a", "#0d6339")
_TREE = (
    shape("M-3 0h6v-20h-6Z", "#7a4a22")
    + disc(0, -32, 19, "#2f9a44")
    + disc(-4, -36, 14, "#4db852")
    + "".join(disc(x, y, 2.6, "#f0443c") for x, y in ((-8, -36), (7, -40), (4, -25)))
)
_ROCK = shape("M-16 0L-11-13L2-18L13-10L17 0Z", "#b7b4d6") + shape("M2-18L13-10L17 0H0Z", "#8683b4")
_BOAT = (
    shape("M-18-6H18L11 3H-11Z", "#c8402f")
    + shape("M1-40L18-9H1Z", "#ffffff")
    + shape("M-2-32L-15-9H-2Z", "#ffcf33")
)


@cache
def _landscape() -> str:
    return "".join(
        (
            *(disc(350, 52, radius, "#fff6c038") for radius in (54, 41)),
            disc(350, 52, 29, "#ffe680"),
            placed(_CLOUD, (500, 48, 0.8), (120, 222, 0.7), (318, 80, 0.6)),
            shape("M0 290L62 226L118 268L190 208L290 290L380 240V420H0Z", "#a3b4e8"),
            shape(
                "M62 226L84 242L68 240L58 250L44 245ZM190 208L218 231L198 228L186 240L168 226Z",
                "#ffffff",
            ),
            shape(f"M150 400L250 226L336 130L412 96L520 104L{_SUMMIT}V460H150Z", "#8f8cc4"),
            shape("M730 50L800 140V460H600L680 300L720 250L706 170Z", "#7370ad"),
            shape(f"M520 104L{_SUMMIT}V212L{_SNOW_LINE}L650 236L606 196L556 214Z", "#ffffff"),
            shape(f"M730 50L800 140V212L{_SNOW_LINE}L706 170Z", "#d5defa"),
            placed(_ROCK, (650, 276, 1), (358, 262, 0.8), (672, 282, 0.6), (380, 268, 0.5)),
            placed(_CLOUD, (790, 252, 0.8)),
            shape("M0 318Q110 280 240 300T520 292T800 304V600H0Z", "#2f9a55"),
            placed(_FIR, (26, 326, 0.9), (62, 318, 0.7), (150, 312, 0.8), (186, 326, 1)),
            placed(_FIR, (392, 312, 0.8), (420, 306, 0.6), (714, 318, 0.9)),
            placed(_FIR, (776, 334, 0.9), (746, 356, 1.15), (786, 398, 1.1)),
            shape("M0 392Q150 372 300 408T600 404T800 420V600H0Z", "#66c254"),
            shape("M0 352Q90 330 160 352T170 396Q100 420 0 408Z", "#f3dfa2"),
            shape("M0 357Q88 336 154 356T162 392Q98 413 0 402Z", "#3fa9f0"),
            line("M22 378h22M126 372h26M108 392h18", "#ffffff90", 3),
            placed(_BOAT, (80, 380, 0.9)),
            shape("M0 540Q170 506 380 548T800 520V600H0Z", "#8bd85c"),
            placed(_TREE, (446, 416, 0.7), (270, 436, 0.7), (772, 572, 1.1)),
            placed(flower("#ffffff"), (190, 556, 1), (548, 566, 1.1), (384, 578, 0.9)),
            placed(
                flower("#ff9ec4"), (204, 578, 0.8), (572, 580, 0.9), (368, 556, 0.8), (734, 582, 1)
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
    return line(outline, "#a8763a", 33) + line(outline, "#fbe9bb", 27)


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
