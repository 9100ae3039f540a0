"""The pictures on the cards, as SVG for a card of 100 by 140."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit.art.homes import art_of
from game.ui.kit.art.strokes import disc, line, placed, shape, star

RAINBOW = ("#f0443c", "#ff8a1f", "#35b95c", "#14b4c8", "#3478f0", "#a24be0")
GOLD, BROWN = "#ffcf33", "#4a2a00"


class Suit(NamedTuple):
    sky: str
    """At the top, behind the index."""
    horizon: str
    land: str
    lettering: str = "#ffffff"


def _land(skyline: str, colour: str) -> str:
    return shape(f"{skyline}V140H0Z", colour)


def _round(hours: float, radius: float, x: float = 50, y: float = 50) -> tuple[float, float]:
    angle = hours * math.pi / 6
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def _rays(y: float, colour: str) -> str:
    ends = [(*_round(h - 0.25, 120, y=y), *_round(h + 0.25, 120, y=y)) for h in range(12)]
    wedges = "".join(f"M50 {y}L{a:.1f} {b:.1f}L{c:.1f} {d:.1f}Z" for a, b, c, d in ends)
    return shape(wedges, colour)


def _waves(y: float, shift: float, colour: str) -> str:
    return _land(f"M{shift} {y}" + "q11 9 22 0" * 6, colour)


def _fir(x: float, y: float, colour: str) -> str:
    return shape(f"M{x} {y - 19}l5 8h-2l5 7h-6v6h-4v-6h-6l5-7h-2Z", colour)


_CLOUD = shape("M60 27a5 5 0 0 1 2-10a8 8 0 0 1 15-2a6 6 0 0 1 7 12Z", "#ffffff38")
_BIRDS = line("M60 24q4-4 7 0q3-4 7 0M75 15q3-3 6 0q3-3 6 0", "#ffffff70", 1.8)
_STARS = "".join(
    star(*spot, "#ffe9a8") for spot in ((82, 17, 9), (66, 26, 5), (89, 35, 4), (58, 13, 3))
)
_PEAKS = "M0 112L12 98L34 120L56 106L70 116L88 96L100 108"
_DUNES = "M0 112Q22 100 50 116T100 108", "M0 130Q30 134 56 124T100 124"
_SEA = _waves(108, -8, "#2a86ea") + _waves(117, -19, "#1763d6") + _waves(126, -8, "#0e47ab")
_NIGHT = (
    _land("M0 110Q24 102 50 116T100 106", "#4b1a8c80")
    + _land("M0 128H9V119L16 112L23 119V128H76V121L83 114L90 121V128H100", "#35106b")
    + shape("M14 120h4v5h-4ZM81 122h4v4h-4Z", "#ffe08a")
)

SUITS = {
    "blue": Suit(
        "#1763d6",
        "#5cc4ff",
        _CLOUD + _SEA,
    ),
    "green": Suit(
        "#0b8043",
        "#8fdc5c",
        _CLOUD
        + _land("M0 116Q22 102 50 116T100 110", "#2ea34d")
        + _land("M0 126Q40 120 60 126T100 124", "#0a6b3a")
        + _fir(13, 126, "#07522e")
        + _fir(87, 128, "#07522e"),
    ),
    "orange": Suit(
        "#cf4a06", "#ffb23e", _BIRDS + _land(_DUNES[0], "#ea6d12") + _land(_DUNES[1], "#b53c05")
    ),
    "purple": Suit("#6a2bc4", "#d877e6", _STARS + _NIGHT),
    "red": Suit(
        "#d21f35",
        "#ff8a70",
        _BIRDS + _land(_PEAKS, "#cf2a3c") + _land("M0 130L22 118L48 132L78 118L100 130", "#96132b"),
    ),
    "yellow": Suit(
        "#ffc916", "#ffe680", _land(_DUNES[0], "#f7b500") + _land(_DUNES[1], "#dd9400"), BROWN
    ),
    "wild": Suit(
        GOLD,
        "#ffb01f",
        _rays(78, "#fff6c0a0") + star(14, 125, 11, "#ffffff") + star(86, 125, 11, "#ffffff"),
        BROWN,
    ),
    "stop": Suit(
        "#23262f",
        "#4a5062",
        _land("M0 122H100", "#ffffff")
        + shape("".join(f"M{x} 122h12l-12 18h-12Z" for x in range(4, 120, 24)), "#d9232e"),
    ),
    "plus": Suit("#5326b8", "#b45fe6", _rays(78, "#ffffff22") + _STARS),
}


def sun(petals: Sequence[str], heart: str) -> str:
    """In a box of 100: twelve petals, clockwise like the hours, round a disc."""
    ring = "".join(disc(*_round(h, 40), 9.6, petal) for h, petal in enumerate(petals, 1))
    return ring + disc(50, 50, 41.5, "#00000024") + disc(50, 50, 39.5, heart)


def stop_sign() -> str:
    def octagon(radius: float, colour: str) -> str:
        corners = (_round(1.5 * step + 0.75, radius) for step in range(8))
        outline = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z"
        return shape(outline, colour) + line(outline, colour, 6)

    return octagon(48, "#ffffff") + octagon(42, "#d21f2b")


def smiling_star() -> str:
    return (
        star(50, 48.5, 54, BROWN, 26)
        + star(50, 48.5, 54, GOLD, 17)
        + disc(43.5, 48, 2.7, BROWN)
        + disc(56.5, 48, 2.7, BROWN)
        + disc(38.5, 54.5, 3, "#ff7a4d90")
        + disc(61.5, 54.5, 3, "#ff7a4d90")
        + line("M44.5 55Q50 61.5 55.5 55", BROWN, 2.4)
    )


def _grid(step: int) -> list[tuple[int, int]]:
    """Staggered points, the same either way up."""
    spots = ((column, row) for row in range(-8, 9) for column in range(-5, 6))
    return [(50 + c * step, 70 + r * step) for c, r in spots if (c + r) % 2 == 0]


BACKS = {
    "midnight": ("#1c2a66", "#f7c948"),
    "wine": ("#7d1638", "#f7dba4"),
    "lattice": ("#0f6f9e", "#ffffff"),
    "sunrise": ("#d9531e", "#fff1c9"),
}
"""The ground of each, and the colour of its ornament."""
_FRAME = "M15 10H85q5 0 5 5V125q0 5-5 5H15q-5 0-5-5V15q0-5 5-5Z"


def back(name: str, plain: bool) -> tuple[str, str]:
    """Its ground and its drawing. A home's back is `plain` without its pattern."""
    if name in BACKS:
        return BACKS[name][0], _classic_back(name)
    ground, frame, pattern, emblem = art_of(name).back
    return ground, ("" if plain else pattern) + line(_FRAME, frame, 1.8) + placed(
        emblem, (50, 70, 1)
    )


def _classic_back(name: str) -> str:
    ground, bright = BACKS[name]
    soft = bright + "38"
    if name == "midnight":
        sky = ((24, 23, 9), (50, 19, 5), (76, 25, 7), (37, 33, 3), (64, 32, 3), (18, 41, 4))
        pattern = "".join(
            star(x, y, size, bright) + star(100 - x, 140 - y, size, bright) for x, y, size in sky
        )
    elif name == "wine":
        pattern = line("".join(f"M{x - 10} {y}a10 10 0 0 0 20 0" for x, y in _grid(10)), soft, 1.4)
    elif name == "lattice":
        pattern = shape("".join(f"M{x} {y - 9}l9 9l-9 9l-9-9Z" for x, y in _grid(11)), soft)
    else:
        pattern = _rays(70, soft)
    return (
        pattern
        + line(_FRAME, bright, 1.3)
        + disc(50, 70, 33, ground)
        + "".join(disc(*_round(hour, 24, y=70), 5.7, bright) for hour in range(12))
        + disc(50, 70, 23, ground)
        + line("M31 70a19 19 0 1 0 38 0a19 19 0 1 0-38 0", bright, 1.2)
        + star(50, 69.5, 21, bright)
    )
