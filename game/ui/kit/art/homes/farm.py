"""Sunny Farm: a red barn and a windmill, among fields and sunflowers."""

from game.ui.kit.art.homes import CardBack, HomeArt, View, things
from game.ui.kit.art.homes.common import (
    GOLD,
    INK,
    SMILE,
    TREE,
    WHITE,
    cloud,
    fence,
    flower,
    glow,
    land,
    patch,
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
    turned,
)

_CREAM = "#fff6e0"
_BARN = (
    block(34, -84, 28, 84, "#c9d6e6")
    + block(52, -84, 10, 84, "#a5b6cf")
    + line("M35-62H61M35-42H61M35-22H61", "#8ea1bf", 1.6)
    + shape("M32-83a16 17 0 0 1 32 0Z", "#3478f0")
    + shape("M-48 0V-52L-34-80L-4-96L26-80L40-52V0Z", "#e0402f")
    + line("M-38-2V-54M-28-46V-78M20-46V-78M30-2V-54", "#c22f24", 1.6)
    + line("M-53-48L-36-82L-4-99L28-82L45-48", "#7d2a22", 9)
    + line("M-50-47L-34-79L-4-95L26-79L42-47", _CREAM, 4)
    + block(-25, -41, 42, 41, "#a82820")
    + line("M-25-1V-41H17V-1M-25-41L17-2M17-41L-25-2", _CREAM, 3.5)
    + disc(-4, -65, 12, _CREAM)
    + disc(-4, -65, 9, "#5a2a1a")
    + shape("M-12-61l3-4l3 3l3-5l3 5l3-3l1 4a9 9 0 0 1-16 0Z", GOLD)
)
_SAIL = line("M0 0V-46", "#7a4a22", 3) + block(1.5, -46, 13, 34, _CREAM, 1.5)
_MILL = (
    shape("M-24 0L-15-72H15L24 0Z", "#ffe2ae")
    + shape("M8 0L6-72H15L24 0Z", "#eec283")
    + shape("M-19-70Q-17-94 0-97Q17-94 19-70Z", "#e0402f")
    + arch(-2, 0, 15, 23, "#8a4f22")
    + placed(
        turned(_SAIL + line("M3-38H13M3-29H13M3-20H13", "#d9b27c", 1.4), 35, 125, 215, 305),
        (0, -76, 1),
    )
    + disc(0, -76, 4.5, "#7a4a22")
)
_BLOOM = (
    turned(oval(0, -11, 4, 7, GOLD), *range(0, 360, 36))
    + disc(0, 0, 7.5, "#8a4f22")
    + disc(-1.5, -1.5, 4, "#a86a32")
)
_SUNFLOWER = (
    line("M0 0Q3-20 0-44", "#2a8a3c", 3.5)
    + shape("M1-12q-16 0-17-14q14 0 17 14ZM2-18q15 0 16-13q-13 0-16 13Z", "#35a548")
    + placed(_BLOOM, (0, -48, 1))
)
_CHICK = (
    line("M-3-3V0M3-3V0", "#f07a1a", 1.8)
    + shape("M-8-12L-15-17L-11-7Z", "#ffd83e")
    + discs("#ffd83e", (-1, -10, 9), (4, -19, 6.5))
    + shape("M-7-12q5-2 8 1q-3 7-8-1Z", "#f5b51e")
    + shape("M10-21l5 2l-5 2Z", "#f07a1a")
    + disc(6, -20.5, 1.3, INK)
)
_HEN = (
    line("M-3-6V0M5-6V0", "#f07a1a", 2.2)
    + discs("#f0443c", (8, -42, 3.2), (13, -43, 3.4), (17, -40, 2.8), (19, -27, 2.6))
    + soft("M-20-32Q-8-22 4-26V-33a8 8 0 0 1 16 0V-20Q18-6 0-6Q-20-8-20-32Z", WHITE, 2)
    + shape("M-11-20q10-4 17 0q-6 13-17 0Z", "#e8dcc8")
    + shape("M20-35l7 2.5l-7 3Z", "#ffa51f")
    + disc(15, -34, 1.6, INK)
)
_HAY = (
    block(-8, -30, 32, 30, "#e8a82a", 12)
    + disc(-8, -15, 15, "#ffd55e")
    + line("M-8-15a2 2 0 0 1 4 0a5 5 0 0 1-10 0a8 8 0 0 1 16 0", "#d9961e", 1.8)
)
_SUN = (
    glow(50, "#fff6c0")
    + turned(soft("M-4-27L0-34L4-27Z", "#ffc21f", 3), *range(0, 360, 30))
    + disc(0, 0, 23, "#ffe14d")
    + SMILE
)
_GRASS = patch("#7fd254", "#3f9c3c")
_HATCHING = (
    disc(0, -8, 23, "#ffd83e")
    + line("M0-30q-1-6-6-7M1-30q2-7 7-7", "#ffd83e", 3.5)
    + discs(INK, (-9, -12, 3), (9, -12, 3))
    + discs("#ff8a6190", (-15, -5, 4), (15, -5, 4))
    + soft("M-4-8H4L0-3Z", "#f07a1a", 2.5)
    + soft("M-27-1L-18 8L-9 1L0 9L9 1L18 8L27-1C30 22 16 35 0 35S-30 22-27-1Z", WHITE, 2)
    + shape("M27 8C26 26 14 36 0 36Q20 28 27 8Z", "#ecdcc0")
)

ART = HomeArt(
    tint="#3f8f1c",
    wood=("#f0614c", "#c9392b", "#fff1d6"),
    trim=placed(flower(GOLD, "#8a4f22"), (20, 6.5, 0.85)),
    stud=placed(_BLOOM, (0, 0, 0.68)),
    banner=View(
        ("#3f9df5", "#9fdcff", "#fff3c8", "#fff3c8"),
        (
            things(_SUN, (250, 46, 1)),
            things(cloud(), (30, 30, 0.7), (350, 34, 0.6), (505, 24, 0.5), (712, 30, 0.6)),
            land("M0 112Q110 76 250 104T480 92T720 96", "#a5dd6a"),
            things(_MILL, (424, 102, 0.7)),
            things(TREE, (322, 112, 0.6), (352, 112, 0.45), (690, 112, 0.9)),
            land("M0 128Q160 100 330 120T720 150", "#ffd55e"),
            line("M20 140Q170 116 330 134M0 160Q170 132 340 150", "#f0b530", 4),
            land("M0 186Q200 170 380 134T720 118", "#6cc84e"),
            things(_BARN, (584, 128, 1.12)),
            things(_HAY, (208, 134, 0.75)),
            things(_HEN, (490, 127, 0.8)),
            things(_CHICK, (462, 128, 0.65), (442, 130, 0.65)),
            land("M0 196Q300 176 720 172", "#4fb444"),
            things(_SUNFLOWER, (668, 204, 1.05), (704, 200, 1.3), (14, 206, 1), (186, 206, 0.8)),
            things(flower(WHITE), (470, 186, 1), (530, 172, 0.8), (610, 186, 1)),
        ),
    ),
    table=View(
        ("#8cc4ff", "#d0ecff", "#d0ecff", "#d0ecff"),
        (
            things(cloud(), (190, 60, 1.3), (520, 90, 1.1), (820, 46, 1), (1090, 96, 1.4)),
            land("M0 190Q200 130 440 180T900 166T1280 160", "#4fa844", 330),
            things(TREE, (236, 186, 1.2), (290, 184, 0.8), (1030, 184, 1.1), (620, 206, 0.9)),
            land("M0 226Q300 186 640 216T1280 204", "#a8ec80", 500),
            things(fence(9, WHITE, "#e8dcc8"), (170, 236, 1.2), (980, 246, 1.2)),
            things(
                tuft("#4fa844"),
                (40, 290, 1.3),
                (210, 420, 1.5),
                (420, 450, 1.2),
                (860, 446, 1.3),
                (1240, 300, 1.3),
                (1070, 430, 1.4),
                (640, 240, 1),
            ),
            land("M0 462Q300 436 640 466T1280 450", "#4fa844"),
            things(
                _SUNFLOWER,
                (34, 480, 1.9),
                (80, 490, 1.2),
                (1246, 476, 1.9),
                (1020, 470, 1.1),
                (262, 470, 1.1),
            ),
            things(
                flower(WHITE),
                (200, 690, 1.8),
                (330, 510, 1.5),
                (700, 700, 1.6),
                (1000, 520, 1.6),
                (1120, 690, 1.8),
            ),
        ),
    ),
    landmarks=(
        _GRASS
        + placed(_BARN, (-4, -16, 1.1))
        + placed(_CHICK, (42, -7, 0.9))
        + placed(_SUNFLOWER, (-62, -12, 0.7)),
        _GRASS
        + placed(_MILL, (14, -18, 1.1))
        + placed(_HEN, (-36, -10, 1))
        + placed(_HAY, (52, -11, 0.75)),
    ),
    back=CardBack(
        "#a82820",
        _CREAM,
        line("".join(f"M{x} 0V140" for x in range(2, 100, 16)), "#8a1d18", 2)
        + placed(flower(GOLD, "#8a4f22"), (23, 23, 1), (77, 23, 1), (23, 117, 1), (77, 117, 1)),
        placed(_HATCHING, (0, 0, 1.1)),
    ),
)
