"""Carrot Garden: beds of vegetables, round a house that is a carrot."""

from game.ui.kit.art.homes import CardBack, HomeArt, View, things
from game.ui.kit.art.homes.common import (
    GOLD,
    INK,
    SMILE,
    TREE,
    WHITE,
    all_over,
    cloud,
    fence,
    flower,
    land,
    patch,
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
    turned,
)

_ORANGE, _PEEL, _LEAF, _SOIL = "#ff8a1f", "#e2650f", "#35b04c", "#8a5630"
_FROND = shape("M0 0C-9-12-8-24 0-32C8-24 9-12 0 0Z", _LEAF)
_TOPS = turned(_FROND, -38, 38) + shape("M0 0C-10-14-9-28 0-38C9-28 10-14 0 0Z", "#62d25c")
_CARROT = (
    placed(_TOPS, (0, -18, 0.75))
    + shape("M-14-10C-14-24 14-24 14-10C13 8 6 30 0 40C-6 30-13 8-14-10Z", _ORANGE)
    + line("M-12 3h7M10 12h-7M-6 21h5", _PEEL, 2)
)
_GROWING = (
    placed(_TOPS, (0, -10, 0.62))
    + shape("M-9 0C-11-16 11-16 9 0Z", _ORANGE)
    + oval(0, 1, 14, 3.5, "#6b3f20")
)
_HOUSE = (
    placed(_TOPS, (0, -86, 1.15))
    + shape("M-24 0C-34-24-42-52-38-72C-33-98 33-98 38-72C42-52 34-24 24 0Z", _ORANGE)
    + shape("M24 0C34-24 42-52 38-72Q36-82 26-87C32-60 24-26 14 0Z", _PEEL)
    + line("M-37-66h10M-33-34h11M24-42h10M-22-80h9", _PEEL, 2.6)
    + arch(-2, 0, 28, 36, "#fff1d6")
    + arch(-2, 0, 22, 33, "#2f8fd0")
    + disc(4, -14, 1.9, GOLD)
    + disc(-2, -60, 13, "#fff1d6")
    + disc(-2, -60, 10, "#8fd4ff")
    + line("M-2-70V-50M-12-60H8", "#fff1d6", 2)
    + block(-16, -48, 28, 6, "#7a4a22", 2)
    + discs("#ff6fa5", (-11, -49, 2.8), (-2, -50, 2.8), (7, -49, 2.8))
)
_CABBAGE = (
    discs("#3f9f5a", (-11, -9, 10), (11, -9, 10))
    + disc(0, -14, 13, "#b4ea8a")
    + shape("M-14-17Q2-14 4 0H-6Q-15-4-14-17ZM14-17Q2-14-2 0H6Q15-4 14-17Z", "#72c862")
)
_CAN = (
    line("M14-26C34-32 34-6 15-8", "#2a7fc0", 4)
    + line("M-14-8L-32-28", "#3fa9f0", 6)
    + soft("M-39-26L-30-35L-36-38L-42-32Z", "#bfe6ff", 2)
    + soft("M-15-2L-13-32H13L15-2Z", "#3fa9f0")
    + placed(flower(WHITE), (0, -16, 1.1))
)
_BARROW = (
    "".join(
        placed(turned(_CARROT, a), (x, y, 0.72))
        for x, y, a in ((-22, -48, -28), (20, -49, 26), (-2, -56, -3))
    )
    + line("M-22-22L-28 0M-30-36L-58-46", "#7a4a22", 4.5)
    + soft("M-38-42H42L26-18H-28Z", "#e0402f")
    + line("M-39-42H43", "#ff7a66", 5)
    + disc(22, -12, 13, "#4a3a34")
    + disc(22, -12, 7, GOLD)
)
_WING = oval(6, -5, 6, 7, "#ff8fc0") + oval(5, 5, 4.5, 5, "#ffc2dc") + disc(7, -6, 2, WHITE)
_BUTTERFLY = turned(placed(_WING, (0, 0, 1), (0, 0, -1)) + line("M0-6V7", INK, 2.2), 18)
_TULIP = line("M0 0V-22M0-3Q-8-8-8-16", "#2a8a3c", 2.5) + soft(
    "M-6-34L-3-30L0-35L3-30L6-34C8-18-8-18-6-34Z", "#ff5f8f", 2
)
_BED = patch("#a06a3c", "#6b3f20")


def _hedge(y: int, width: int, radius: int) -> str:
    return f"M0 {y}" + f"a{radius} {radius * 0.7} 0 0 1 {radius * 1.7} 0" * round(
        width / radius / 1.7 + 1
    )


ART = HomeArt(
    tint="#8f4f1f",
    wood=("#6fce5a", "#2f8f3f", "#14481f"),
    trim=placed(turned(_CARROT, -90), (18, 7, 0.36)) + disc(37, 5, 1.8, WHITE),
    stud=placed(flower(WHITE), (0, 0, 1.5)),
    banner=View(
        ("#5fc4e8", "#c8f2ee", "#fffbd8", "#fffbd8"),
        (
            things(cloud(), (60, 26, 0.7), (300, 28, 0.65), (470, 34, 0.5), (690, 26, 0.6)),
            things(TREE, (212, 100, 1.2), (690, 104, 1.1)),
            land(_hedge(84, 720, 26), "#4db852"),
            placed(fence(52, WHITE, "#dfe8dc"), (4, 108, 1)),
            land("M0 106H720", "#8bd85c"),
            land("M0 122Q360 108 720 124", "#a06a3c"),
            line("M0 156Q360 142 720 158M0 190Q360 176 720 192", _SOIL, 12),
            things(_HOUSE, (590, 132, 1)),
            things(_GROWING, *((x, 122, 1.15) for x in range(250, 420, 40))),
            things(_CAN, (486, 124, 1.05)),
            things(_CABBAGE, *((x, 158, 1) for x in (16, 190, 270, 350, 430)), (660, 142, 1.1)),
            things(_GROWING, *((x, 192, 1.25) for x in range(30, 720, 55))),
            things(_TULIP, (536, 132, 0.9), (700, 146, 1.1)),
            things(_BUTTERFLY, (384, 42, 1.1), (520, 62, -0.8)),
        ),
    ),
    table=View(
        ("#4fb8e0", "#c8f2ee", "#c8f2ee", "#c8f2ee"),
        (
            things(cloud(), (220, 50, 1.2), (680, 44, 1), (1060, 60, 1.2)),
            land(_hedge(140, 1280, 46), "#3fa848", 230),
            placed(fence(61, "#f0dcc0", "#c9a878"), (6, 208, 1.5)),
            land("M0 204H1280", "#7fd254", 260),
            land("M0 236Q640 216 1280 236", "#e0a870", 490),
            line(
                "M0 306Q640 286 1280 306M0 380Q640 360 1280 380M0 454Q640 434 1280 454",
                "#c48a54",
                18,
            ),
            things(
                _GROWING, *((x, y, 1.6) for x in (36, 250, 1030, 1244) for y in (302, 376, 450))
            ),
            things(_CABBAGE, (330, 456, 1.2), (950, 456, 1.2)),
            land("M0 478Q640 462 1280 478", "#8a5630"),
            things(_GROWING, *((x, 712, 1.5) for x in range(200, 1280, 125))),
            things(_BUTTERFLY, (250, 96, 1.6), (1020, 110, -1.5)),
        ),
    ),
    landmarks=(
        patch("#7fd254", "#3f9c3c")
        + placed(_HOUSE, (0, -14, 1.08))
        + placed(_TULIP, (-46, -14, 1), (-60, -12, 0.75))
        + placed(_CABBAGE, (50, -10, 0.95))
        + placed(_BUTTERFLY, (60, -84, 0.9)),
        _BED
        + placed(_BARROW, (-6, -12, 1.15))
        + placed(_GROWING, (60, -13, 0.9))
        + placed(_BUTTERFLY, (54, -116, -1)),
    ),
    back=CardBack(
        "#14532d",
        "#c8f2a0",
        all_over(disc(0, 0, 3, "#2a7a44"), 14),
        placed(turned(_CARROT + placed(SMILE, (0, -8, 0.62)), 18), (-1, 4, 1.22)),
    ),
)
