"""The Summit: a pavilion above the clouds, at sunrise."""

from game.ui.kit.art.homes import CardBack, HomeArt, View, things
from game.ui.kit.art.homes.common import (
    BIRD,
    GOLD,
    INK,
    LAMP,
    WHITE,
    bunting,
    glow,
    land,
    rays,
    sparkle,
)
from game.ui.kit.art.strokes import (
    arch,
    block,
    disc,
    discs,
    line,
    oval,
    placed,
    shape,
    soft,
    star,
)

_RED, _ROCK, _SHADE = "#d9382f", "#9a8fd8", "#7468b8"
_PEAK = (
    shape("M-80 0L-30-62L-18-54L4-92L40-44L50-50L84 0Z", _ROCK)
    + shape("M4-92L40-44L50-50L84 0H16L0-44Z", _SHADE)
    + shape("M4-92L31-56L18-61L10-50L0-60L-10-50L-18-54Z", WHITE)
    + shape("M4-92L31-56L18-61L10-50L2-58Z", "#dcd8fa")
)


def _roof(half: int) -> str:
    outline = f"M{-half}-6Q{-half * 0.4}-4 {-half * 0.3}-20H{half * 0.3}"
    outline += (
        f"Q{half * 0.4}-4 {half}-6Q{half - 4} 3 {half - 14} 3H{14 - half}Q{4 - half} 3 {-half}-6Z"
    )
    return soft(outline, GOLD, 2) + line(f"M{12 - half} 3H{half - 12}", "#d98a12", 3)


_LANTERN = line("M0 0V5", INK, 1.2) + oval(0, 11, 5.5, 6.5, "#ff6f4f") + oval(0, 11, 2.4, 6, LAMP)
_PAVILION = (
    block(-27, -46, 54, 40, "#ffe9b8")
    + arch(0, -6, 22, 32, "#8a2f4c")
    + line("M-27-44V-8M27-44V-8", _RED, 6)
    + block(-38, -7, 76, 7, "#e8e0f8", 2)
    + block(-15, -80, 30, 20, _RED)
    + disc(0, -71, 4.5, LAMP)
    + placed(_LANTERN, (-42, -45, 1), (42, -45, 1))
    + placed(_roof(50), (0, -46, 1))
    + placed(_roof(34), (0, -81, 0.95))
    + star(0, -107, 14, GOLD)
)
_BLOSSOM = (
    line("M0 0Q-6-18 2-34M-1-18L-14-32", "#6b3a2c", 5)
    + discs("#f58ab8", (-17, -37, 12), (4, -46, 16), (19, -36, 11))
    + discs("#ffc2dc", (-19, -40, 8), (1, -50, 11), (18, -39, 6))
    + discs(WHITE, (-20, -42, 1.8), (6, -52, 1.8), (-4, -42, 1.8), (20, -34, 1.8))
)
_BALLOON = (
    line("M-9-22L-6-8M9-22L6-8", "#6b3a2c", 1.4)
    + block(-8, -10, 16, 11, "#b8773a", 3)
    + shape("M-9-22C-44-52-26-82 0-82S44-52 9-22Z", "#f0443c")
    + shape("M-5-22C-26-52-16-82 0-82S26-52 5-22Z", "#fff1d6")
    + shape("M-2-22C-9-52-6-82 0-82S9-52 2-22Z", "#3fa9f0")
    + line("M-9-22H9", GOLD, 3)
)
_SUN = glow(62, "#fff6c0") + disc(0, 0, 34, "#fff0a0")
_CRAG = (
    shape("M-92 70L-70 14L-54 0H56L74 18L96 70Z", _ROCK)
    + shape("M56 0L74 18L96 70H30L38 20Z", _SHADE)
    + soft("M-68 13L-54 0H56L72 16L54 12L40 22L22 12L0 20L-20 11L-42 20Z", WHITE, 3)
)
_BILLOWS = (
    "M-64-4a11 11 0 0 1-1-22a16 14 0 0 1 28-4a20 13 0 0 1 34 1"
    "a22 15 0 0 1 38-1a16 13 0 0 1 28 4a11 11 0 0 1 0 22Z"
)
_PUFF = placed(shape(_BILLOWS, "#f0c4e4"), (0, 4, 1)) + shape(_BILLOWS, WHITE)


def _clouds(y: int, shift: int, size: int, colour: str, bottom: int = 720) -> str:
    billows = f"a{size} {size * 0.8} 0 0 1 {size * 1.7} 0a{size * 0.6} {size * 0.5} 0 0 1 {size} 0"
    return land(f"M{-shift} {y}" + billows * round(1280 / size / 2.7 + 1), colour, bottom)


ART = HomeArt(
    tint="#a82a68",
    wood=("#ffe9a0", "#e8b030", "#7a4a0a"),
    trim=shape("M5 7H15L10 16Z", "#f0443c")
    + shape("M25 7H35L30 16Z", WHITE)
    + discs("#b8780a", (20, 4, 1.3), (1.5, 4, 1.3)),
    stud=disc(0, 0, 11, "#a82a68") + star(0, -0.5, 14, LAMP),
    banner=View(
        ("#6a4fd0", "#f58ab0", "#ffd98a", "#ffd98a"),
        (
            things(rays("#fff6c028", 470) + _SUN, (380, 88, 1)),
            things(sparkle(), (24, 18, 0.7), (200, 16, 0.6), (700, 18, 0.7)),
            things(_PEAK, (30, 136, 1), (250, 134, 0.95), (456, 136, -0.7)),
            _clouds(128, 10, 26, "#ffdce4"),
            things(_BALLOON, (310, 62, 0.58)),
            things(_CRAG, (606, 122, 1.15)),
            things(bunting(84, 9, 6), (618, 44, 1.2)),
            things(_PAVILION, (596, 126, 1.02)),
            things(_BLOSSOM, (670, 130, 0.85)),
            _clouds(154, 40, 30, "#fcc0dc"),
            _clouds(192, 0, 34, "#e8a8dc"),
            things(BIRD, (450, 34, 0.9), (476, 22, 0.7)),
        ),
    ),
    table=View(
        ("#7a5fe0", "#ffc8d8", "#ffc8d8", "#ffc8d8"),
        (
            things(sparkle(), (120, 40, 1.3), (260, 50, 1), (1040, 40, 1.4), (1130, 60, 1)),
            things(
                _PEAK,
                (40, 250, 1.4),
                (260, 250, 1.7),
                (470, 250, -1),
                (830, 250, 1),
                (1020, 250, -1.7),
                (1250, 250, 1.3),
            ),
            _clouds(246, 10, 44, "#f0d4e4", 380),
            _clouds(356, 70, 56, "#dcb0d0", 490),
            things(BIRD, (240, 300, 1.5), (1040, 400, 1.6)),
            _clouds(474, 20, 60, "#b87aac", 690),
            _clouds(672, 90, 70, "#8a3f8c"),
        ),
    ),
    landmarks=(
        placed(_PAVILION, (-4, -28, 1.1)) + placed(_BLOSSOM, (52, -24, 0.72)) + _PUFF,
        placed(_PEAK, (-6, -18, 0.78))
        + _PUFF
        + placed(_BALLOON, (42, -84, 0.85))
        + placed(BIRD, (-44, -116, 1)),
    ),
    back=CardBack(
        "#8a1c54",
        LAMP,
        placed(rays("#ffffff1c", 110), (50, 66, 1)),
        disc(0, -9, 27, GOLD)
        + f'<g transform="translate(-1 28) scale(0.42 0.56)">{_PEAK}</g>'
        + placed(_PUFF, (0, 38, 0.48))
        + star(0, -47, 12, LAMP),
    ),
)
