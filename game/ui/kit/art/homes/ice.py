"""Ice Palace: towers of ice under the northern lights."""

from game.ui.kit.art.homes import CardBack, HomeArt, View, things
from game.ui.kit.art.homes.common import (
    INK,
    LAMP,
    WHITE,
    all_over,
    land,
    patch,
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
    turned,
)

_ICE, _SHADE, _ROOF = "#e4f6ff", "#a8dcf8", "#4f9cf0"


def _tower(width: float, height: float) -> str:
    half, tip = width / 2, -height - width * 1.35
    return (
        block(-half, -height, width, height, _ICE)
        + block(half * 0.35, -height, half * 0.65, height, _SHADE)
        + soft(f"M{-half - 2} {-height}L0 {tip}L{half + 2} {-height}Z", _ROOF, 2)
        + shape(f"M0 {tip}L{half + 3} {1 - height}H{half * 0.3}Z", "#3577d8")
        + shape(
            f"M{-half - 3} {-height}" + f"l{(width + 6) / 8} 6l{(width + 6) / 8}-6" * 4 + "Z", WHITE
        )
        + arch(-1, 22 - height, width * 0.36, 12, "#ffc94d")
    )


_PALACE = (
    placed(_tower(18, 62), (-25, 0, 1), (25, 0, 1))
    + _tower(26, 80)
    + shape("M-46 0V-36" + "h7v5h5v-5" * 7 + "h8V0Z", "#c8ecff")
    + placed(_tower(20, 42), (-50, 0, 1), (50, 0, 1))
    + arch(0, 0, 30, 34, WHITE)
    + arch(0, 0, 22, 30, "#3577d8")
    + line("M0-29V-1", _SHADE, 1.4)
    + placed(sparkle(LAMP), (0, -119, 1))
)
_FLAKE = turned(line("M0 0V-30M-8-26L0-18L8-26", WHITE, 4.5), *range(0, 360, 60))
_SNOWMAN = (
    line("M-14-30L-30-42M-25-38l-7 1M14-30L30-40", "#7a4a22", 2.4)
    + disc(0, -19, 20, "#cfe8fa")
    + disc(-2, -21, 18, WHITE)
    + disc(0, -48, 14, WHITE)
    + line("M-11-37Q0-32 11-37M7-35L10-23", "#f0443c", 5.5)
    + block(-10, -77, 20, 18, "#2b2f4a", 2)
    + block(-10, -65, 20, 4, "#f0443c")
    + line("M-15-60H15", "#2b2f4a", 3.5)
    + discs(INK, (-5, -51, 1.7), (5, -51, 1.7), (-1, -24, 2), (-1, -15, 2))
    + shape("M0-48.5L12-45.5L0-43.5Z", "#ff8a1f")
)
_PENGUIN = (
    oval(-5, -1, 5, 2.2, "#ff9a1f")
    + oval(5, -1, 5, 2.2, "#ff9a1f")
    + line("M-10-20L-16-11M10-20L18-26", "#2b3557", 4.5)
    + oval(0, -18, 12, 17, "#2b3557")
    + oval(0, -13, 8.5, 11, WHITE)
    + discs(WHITE, (-3.5, -25, 4.5), (3.5, -25, 4.5))
    + discs(INK, (-3.5, -25.5, 1.4), (3.5, -25.5, 1.4))
    + shape("M-3-23H3L0-19Z", "#ff9a1f")
)
_IGLOO = (
    shape("M-36 0A36 38 0 0 1 36 0Z", WHITE)
    + shape("M36 0A36 38 0 0 0 10-36Q26-22 24 0Z", "#cfe8fa")
    + line("M-33-13H33M-25-26H25M-18-13V-25M2-26V-36M18-13V-25M-26 0V-12M26 0V-12", _SHADE, 1.5)
    + arch(-2, 0, 27, 24, _SHADE)
    + arch(-2, 0, 18, 19, "#ffc94d")
)
_CRYSTAL = shape("M-14 0L-20-20L-11-26L-6-16L-5-36L3-44L9-34L9-14L17-22L22-14L15 0Z", _ICE) + shape(
    "M3-44L9-34L9-14L17-22L22-14L15 0H2Z", "#86c8f4"
)
_BERG = shape("M-70 0L-40-44L-24-34L2-72L30-36L44-44L72 0Z", "#b8e2fb") + shape(
    "M2-72L30-36L44-44L72 0H14L-2-34Z", "#7fbcee"
)
_AURORA = "".join(
    shape(
        f"M0 {y}Q120 {y - 50} 260 {y - 10}T520 {y - 22}T720 {y - 40}v{-depth}"
        f"Q640 {y - 80} 520 {y - 22 - depth}T260 {y - 10 - depth}T0 {y - depth}Z",
        colour,
    )
    for y, depth, colour in (
        (72, 44, "#5cffc838"),
        (72, 24, "#5cffc848"),
        (72, 9, "#b4ffe070"),
        (34, 22, "#e08cff40"),
    )
)
_FLOE = patch(WHITE, "#86c8f4")

ART = HomeArt(
    tint="#0f86c0",
    wood=("#ffffff", "#c4e8fc", "#6fb4e8"),
    trim=shape("M2 8l3 8l3-8ZM11 8l2 5l2-5ZM22 8l2.5 7l2.5-7ZM32 8l2 4.5l2-4.5Z", _ICE),
    stud=disc(0, 0, 11, "#3f94e4") + placed(_FLAKE, (0, 0, 0.28)),
    banner=View(
        ("#14307c", "#1f74c4", "#8fe8f0", "#8fe8f0"),
        (
            _AURORA,
            things(
                sparkle(),
                (30, 16, 0.7),
                (230, 14, 0.6),
                (420, 18, 0.8),
                (690, 60, 0.7),
                (496, 60, 0.6),
            ),
            things(_BERG, (30, 116, 0.9), (220, 116, 0.75), (430, 116, 0.7), (700, 116, 0.7)),
            land("M0 116Q160 100 340 114T720 112", "#d8f0ff"),
            things(_PALACE, (590, 134, 1.04)),
            things(_IGLOO, (272, 120, 0.95)),
            things(_SNOWMAN, (380, 124, 0.95)),
            things(_PENGUIN, (470, 126, 1), (496, 128, 0.65)),
            land("M0 156Q200 136 420 154T720 146", "#b0defa"),
            oval(330, 182, 130, 16, "#6fbcf4") + line("M270 180h40M340 186h50", WHITE, 2.5),
            things(_CRYSTAL, (686, 190, 1.15), (16, 196, 0.9)),
            things(_FLAKE, (196, 44, 0.26), (326, 52, 0.2), (676, 24, 0.28), (456, 40, 0.18)),
        ),
    ),
    table=View(
        ("#14307c", "#3fa4e8", "#3fa4e8", "#3fa4e8"),
        (
            f'<g transform="scale(1.78 1.9)">{_AURORA}</g>',
            things(
                _BERG,
                (70, 214, 1.3),
                (270, 214, 1.3),
                (640, 214, 0.8),
                (1010, 214, 1.4),
                (1230, 214, 1.1),
            ),
            land("M0 214Q300 196 640 212T1280 204", "#f0fbff", 500),
            oval(640, 340, 560, 106, "#7fd0f8"),
            line(
                "M200 330l60-40M230 340l40-26M1000 390l60-40M1040 386l34-22M600 432l36-22",
                "#d8f4ff",
                5,
            ),
            land("M0 468Q300 444 640 468T1280 456", "#5fa4e4"),
            things(_CRYSTAL, (40, 470, 1.6), (1240, 464, -1.6), (200, 716, 1.2), (1100, 716, 1.2)),
            things(
                _FLAKE,
                (180, 50, 0.45),
                (1080, 60, 0.5),
                (330, 520, 0.45),
                (990, 530, 0.5),
                (700, 696, 0.4),
                (1240, 690, 0.5),
            ),
        ),
    ),
    landmarks=(
        _FLOE + placed(_PALACE, (0, -15, 1.1)),
        _FLOE
        + placed(_SNOWMAN, (16, -13, 1.35))
        + placed(_PENGUIN, (-42, -11, 1.2))
        + placed(_FLAKE, (-46, -110, 0.36), (60, -128, 0.26)),
    ),
    back=CardBack(
        "#0f6cab",
        _ICE,
        all_over(shape("M0-13L13 0L0 13L-13 0Z", "#1c82c4"), 14)
        + placed(sparkle(), (23, 23, 0.9), (77, 23, 0.9), (23, 117, 0.9), (77, 117, 0.9)),
        placed(_FLAKE, (0, 0, 1.13)) + disc(0, 0, 8.5, WHITE) + disc(0, 0, 4.5, "#8fd4ff"),
    ),
)
