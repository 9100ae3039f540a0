"""Moonlit Meadow: lambs asleep under the stars, and a shepherd's wagon."""

from game.ui.kit.art.homes import CardBack, HomeArt, View, things
from game.ui.kit.art.homes.common import (
    ASLEEP,
    LAMP,
    WHITE,
    fence,
    fir,
    glow,
    land,
    patch,
    sparkle,
    tuft,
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
    turned,
)

_WOOL, _SKIN = "#fbf6ff", "#ffd9c4"
_FLEECE = discs("#d9cdf5", (-12, -9, 9), (0, -8, 9), (11, -9, 9)) + discs(
    _WOOL, (-15, -15, 9), (-7, -22, 9), (5, -22, 9), (13, -15, 9), (-1, -14, 11)
)
_HEAD = (
    oval(-11, -1, 5.5, 3, "#f2b4a4")
    + oval(11, -1, 5.5, 3, "#f2b4a4")
    + oval(0, 1, 9, 9.5, _SKIN)
    + discs(_WOOL, (-5, -7, 4), (0, -9, 4.5), (5, -7, 4))
    + placed(ASLEEP, (0, 2, 0.52))
)
_LAMB = _FLEECE + placed(_HEAD, (19, -14, 1))
_LEAPING = turned(
    line("M-12-6L-23 3M-6-4L-15 6M10-5L21 3M5-3L13 6", "#f2b4a4", 3.5)
    + _FLEECE
    + placed(_HEAD, (20, -22, 1)),
    -10,
)
_CRESCENT = (
    shape("M8-33A34 34 0 1 0 32 13A26 26 0 0 1 8-33Z", "#ffe680")
    + line("M-22 0q5 5 10 0M-10 17q5 4 10 1", "#8a5a1c", 2.2)
    + disc(-19, 11, 4.2, "#ff9a7a90")
)
_MOON = glow(56, "#d8ccff") + _CRESCENT
_WHEEL = (
    disc(0, 0, 12, "#5a3a2c")
    + disc(0, 0, 8.5, "#e8b45a")
    + turned(line("M0-8V8", "#5a3a2c", 1.6), 0, 60, 120)
)
_WAGON = (
    block(18, -96, 9, 22, "#6a5a8c", 1)
    + discs("#ffffff60", (25, -103, 4), (32, -112, 5.5))
    + block(-44, -70, 88, 56, "#f08ab4", 4)
    + line("M-43-56H43M-43-42H43M-43-28H43", "#d96c9c", 1.5)
    + soft("M-50-68Q0-100 50-68Z", "#5fc8d8", 6)
    + arch(-20, -16, 22, 44, "#7a3f8c")
    + star(-20, -46, 10, LAMP)
    + block(4, -59, 28, 25, WHITE, 4)
    + block(7, -56, 22, 19, LAMP, 2)
    + line("M18-56V-37M7-47H29", WHITE, 1.8)
    + placed(_WHEEL, (-32, -10, 0.9), (28, -12, 1))
)
_FIREFLY = discs("#fff3a040", (0, 0, 7), (0, 0, 4.5)) + disc(0, 0, 2.2, "#fff7b8")
_TOADSTOOL = (
    block(-3.5, -12, 7, 12, "#fff1d6", 3)
    + soft("M-12-12C-10-27 10-27 12-12Z", "#ff6f8f", 2)
    + discs(WHITE, (-5, -16, 2), (3, -20, 2), (7, -14, 1.5))
)
_STAR = star(0, 0, 14, "#ffe9a8")
_SNORE = line("M0 0h6l-6 7h6M10-13h8l-8 9h8", WHITE, 1.8)
_GRASS = patch("#4fb4a4", "#2a7480")
_FIR = fir("#2f4f9c", "#263f84")

ART = HomeArt(
    tint="#5140c0",
    wood=("#9a8af0", "#6553c8", "#261a66"),
    trim=star(10, 6, 10, "#ffe9a8") + disc(30, 5, 1.6, WHITE),
    stud=placed(_CRESCENT, (1, 0, 0.34)),
    banner=View(
        ("#1c1866", "#4634a8", "#b07ad8", "#b07ad8"),
        (
            things(
                _STAR,
                (24, 20, 0.9),
                (196, 28, 1),
                (300, 18, 0.7),
                (452, 24, 1.1),
                (560, 16, 0.7),
                (700, 70, 0.7),
            ),
            things(
                sparkle(),
                (110, 14, 0.6),
                (244, 60, 0.7),
                (400, 14, 0.5),
                (432, 66, 0.6),
                (586, 52, 0.6),
                (704, 16, 0.7),
                (10, 74, 0.6),
            ),
            things(_MOON, (648, 46, 1)),
            land("M0 104Q100 76 230 102T480 96T720 100", "#4a56b8"),
            things(_FIR, (186, 104, 0.8), (214, 106, 0.55), (446, 104, 0.6), (700, 112, 0.7)),
            land("M0 130Q180 102 380 118T720 116", "#3a8fa4"),
            things(fence(4, "#d9cdf5", "#a99ad8"), (316, 120, 1)),
            things(_LEAPING, (334, 76, 1.15)),
            things(_WAGON, (528, 128, 0.98)),
            things(_LAMB, (250, 124, 0.85), (642, 146, -1.15)),
            things(_SNORE, (596, 116, 0.8)),
            land("M0 166Q200 146 420 168T720 160", "#2a7488"),
            things(_LAMB, (236, 186, 1)),
            things(_TOADSTOOL, (690, 192, 1.4), (664, 194, 0.9), (20, 192, 1.1), (330, 188, 1)),
            things(
                _FIREFLY,
                (410, 96, 1),
                (700, 132, 1),
                (290, 146, 1),
                (380, 176, 1),
                (594, 96, 0.8),
                (180, 150, 1),
            ),
        ),
    ),
    table=View(
        ("#1c1866", "#8a62e0", "#8a62e0", "#8a62e0"),
        (
            things(
                _STAR,
                (120, 40, 1.3),
                (230, 100, 1.6),
                (400, 36, 1.2),
                (640, 24, 1),
                (900, 50, 1.4),
                (1060, 110, 1.6),
                (1130, 40, 1.1),
            ),
            things(
                sparkle(),
                (30, 120, 1),
                (190, 34, 0.9),
                (300, 140, 1),
                (520, 120, 1),
                (780, 130, 1),
                (1010, 30, 1),
                (1250, 130, 1),
            ),
            land("M0 196Q200 140 440 186T900 178T1280 170", "#3540a0", 300),
            things(_FIR, (226, 200, 1.3), (270, 200, 0.9), (1020, 204, 1.2), (1060, 204, 0.8)),
            land("M0 230Q300 192 640 222T1280 210", "#6f9ce8", 500),
            things(
                tuft("#4a68c8"),
                (40, 290, 1.3),
                (230, 420, 1.5),
                (420, 450, 1.2),
                (860, 446, 1.3),
                (1240, 330, 1.3),
                (1040, 290, 1.4),
            ),
            land("M0 466Q300 436 640 466T1280 450", "#3f54b4"),
            things(_TOADSTOOL, (1244, 462, 2), (290, 462, 1.5), (200, 706, 1.8), (1090, 708, 1.8)),
            things(
                _FIREFLY,
                (30, 340, 1.6),
                (280, 380, 1.5),
                (1000, 320, 1.6),
                (1250, 380, 1.5),
                (330, 520, 1.5),
                (980, 520, 1.6),
                (720, 700, 1.5),
            ),
        ),
    ),
    landmarks=(
        _GRASS
        + placed(_WAGON, (-4, -14, 1.15))
        + placed(_TOADSTOOL, (62, -11, 0.9))
        + placed(_FIREFLY, (-62, -116, 1), (66, -64, 1)),
        _GRASS
        + placed(_CRESCENT, (22, -116, 0.95))
        + placed(_STAR, (-40, -128, 1), (62, -138, 0.7))
        + placed(_LAMB, (-26, -12, 1.4))
        + placed(_LAMB, (48, -10, -0.85))
        + placed(_SNORE, (-26, -76, 1.1)),
    ),
    back=CardBack(
        "#2f2280",
        "#cfc2ff",
        placed(_STAR, (24, 24, 0.8), (74, 26, 0.55), (76, 116, 0.8), (26, 114, 0.55))
        + placed(sparkle("#cfc2ff"), (50, 21, 0.6), (50, 119, 0.6)),
        placed(_CRESCENT, (1, 0, 0.98)) + star(18, -10, 17, WHITE),
    ),
)
