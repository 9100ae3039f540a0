"""Lighthouse Harbour: boats, gulls and a whale."""

from game.ui.kit.art.homes import CardBack, HomeArt, View, things
from game.ui.kit.art.homes.common import (
    BIRD,
    GOLD,
    SMILE,
    WHITE,
    cloud,
    glow,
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

_RED, _NAVY = "#f0443c", "#23356e"
_LIGHTHOUSE = (
    shape("M-21 0L-13-80H13L21 0Z", WHITE)
    + shape("M-19.4-16L-17.6-34H17.6L19.4-16ZM-16-50L-14.3-67H14.3L16-50Z", _RED)
    + shape("M9 0L6-80H13L21 0Z", "#23356e28")
    + arch(-1, 0, 11, 14, _NAVY)
    + disc(-1, -42, 3.4, _NAVY)
    + placed(glow(24, "#fff3a0"), (0, -92, 1))
    + block(-10, -101, 20, 19, "#ffe14d")
    + line("M-10-100V-83M0-100V-83M10-100V-83", _NAVY, 1.6)
    + block(-18, -84, 36, 5, _NAVY, 2)
    + soft("M-13-101Q0-118 13-101Z", _RED, 3)
    + disc(0, -113, 2.6, _NAVY)
)
_BEAM = "".join(
    shape(f"M0-92l{reach} {-reach / 7}q{reach / 16} {reach / 7} 0 {reach / 3.5}Z", "#fff3a02c")
    for reach in (-230, -190, -150, -110, 130, 120, 110)
)
_ROCKS = (
    soft("M-46 0L-38-14L-20-20H22L38-12L46 0Z", "#8f94b8", 6)
    + soft("M12 0L22-19L38-12L46 0Z", "#6c7199", 5)
    + oval(-2, -21, 30, 4, "#6cc84e")
)
_BOAT = (
    line("M0-12V-78", "#7a4a22", 3)
    + shape("M3-72Q32-48 36-20H3Z", WHITE)
    + shape("M3-46H25Q29-40 31-35H3Z", _RED)
    + shape("M-3-62L-30-20H-3Z", GOLD)
    + shape("M1-80l14 4l-14 4Z", _RED)
    + soft("M-36-14H38L26 0H-26Z", "#d9382f", 3)
    + discs(WHITE, (-14, -8, 2.4), (0, -8, 2.4), (14, -8, 2.4))
)
_WHALE = (
    line("M-8-34V-46M-8-44q-3-9-11-5M-8-44q3-9 11-5", "#e4f6ff", 3)
    + soft("M-32 0C-36-38 12-40 20-10Q30-8 32-20L25-28L34-25L42-30L39-19Q38 0 26 0Z", "#5a6fd8", 2)
    + placed(SMILE, (-11, -14, 0.75))
)
_RING = line("M-22 0a22 22 0 1 0 44 0a22 22 0 1 0-44 0", WHITE, 15) + turned(
    shape("M-11.3-27.3A29.5 29.5 0 0 1 11.3-27.3L5.5-13.4A14.5 14.5 0 0 0-5.5-13.4Z", _RED),
    45,
    135,
    225,
    315,
)
_ANCHOR = line("M0-9V12M-6-4H6M-11 4Q-8 13 0 13T11 4M-3-12a3 3 0 1 0 6 0a3 3 0 1 0-6 0", GOLD, 2.8)
_FISH = shape("M-14 0Q0-14 12-1L20-8V8L12 1Q0 14-14 0Z", "#ffb23e") + disc(-7, -1, 1.5, _NAVY)
_RIPPLE = line("M-18 0q4.5 6 9 0q4.5 6 9 0q4.5 6 9 0q4.5 6 9 0", "#d8f4ff", 2.2)
_WATER = patch("#4fbcf8", "#1f78d8")


def _hut(wall: str) -> str:
    return (
        shape("M-16 0V-32L0-47L16-32V0Z", wall)
        + line("M-18-31L0-48L18-31", _NAVY, 4)
        + arch(-5, 0, 9, 16, WHITE)
        + block(4, -17, 8, 8, WHITE, 1)
        + disc(0, -30, 4, WHITE)
    )


def _sea(y: int, shift: int, step: int, colour: str, bottom: int = 720) -> str:
    return land(
        f"M{-shift} {y}" + f"q{step / 2} {step / 3.5} {step} 0" * (1280 // step + 2), colour, bottom
    )


_PIER = line("".join(f"M{x} 2V20" for x in range(-66, 70, 22)), "#6b3f20", 5) + block(
    -74, -2, 148, 7, "#b8773a", 2
)
_QUAY = _PIER + "".join(
    placed(_hut(wall), (x, -2, size))
    for wall, x, size in (("#ffcf33", -44, 1), ("#f0614c", -5, 1.2), ("#4fd0b4", 36, 1))
)

ART = HomeArt(
    tint="#1558c8",
    wood=("#f5dca4", "#d9b272", "#6b4a20"),
    trim=line("".join(f"M{x} 8.5q4-2 5-8" for x in range(1, 40, 8)), "#96703a", 1.5),
    stud=placed(_RING, (0, 0, 0.4)),
    banner=View(
        ("#3f8ff0", "#a8dcff", "#ffd9b0", "#ffd9b0"),
        (
            things(cloud(), (40, 30, 0.7), (330, 26, 0.55), (520, 76, 0.5), (700, 70, 0.55)),
            land("M0 100H720", "#4fbcf8"),
            things(_BEAM, (630, 124, 1)),
            things(_QUAY, (256, 96, 0.95)),
            _sea(112, 10, 36, "#2f9cf0"),
            things(_ROCKS, (630, 146, 1.2)),
            things(_LIGHTHOUSE, (630, 122, 1.02)),
            things(_BOAT, (408, 122, 1.02)),
            things(_WHALE, (514, 128, 0.9)),
            _sea(138, 24, 44, "#1f80e0"),
            _sea(170, 4, 52, "#1763c8"),
            things(_RIPPLE, (220, 158, 0.9), (360, 190, 1), (560, 160, 0.9), (30, 188, 1)),
            things(_FISH, (676, 186, 0.9), (280, 188, -0.8)),
            things(BIRD, (200, 24, 1), (462, 22, 1.1), (486, 38, 0.8), (694, 16, 0.8)),
        ),
    ),
    table=View(
        ("#3f7fe8", "#d0dcff", "#d0dcff", "#d0dcff"),
        (
            things(cloud(), (210, 70, 1.3), (620, 50, 1), (1060, 90, 1.3)),
            things(BIRD, (150, 36, 1.5), (280, 120, 1.3), (1000, 36, 1.5)),
            land("M0 186H1280", "#3f9cf0", 260),
            things(_BOAT, (246, 200, 0.8), (1030, 200, -0.65)),
            _sea(222, 10, 64, "#9cd4ff", 360),
            _sea(330, 40, 80, "#78bcfa", 480),
            things(
                _RIPPLE,
                (240, 290, 1.6),
                (1040, 280, 1.6),
                (50, 420, 1.5),
                (1230, 420, 1.5),
                (1020, 400, 1.4),
                (260, 410, 1.4),
            ),
            _sea(452, 20, 96, "#2a7fe0", 660),
            _sea(630, 60, 110, "#1758b8"),
            things(_FISH, (210, 696, -1.4), (320, 520, -1.2), (1000, 520, 1.3), (1100, 696, 1.4)),
        ),
    ),
    landmarks=(
        _WATER
        + placed(_ROCKS, (0, -14, 1.05))
        + placed(_LIGHTHOUSE, (0, -35, 1.04))
        + placed(BIRD, (-48, -112, 1), (48, -88, 0.8)),
        _WATER
        + placed(_BOAT, (-24, -15, 1.3))
        + placed(_WHALE, (46, -11, 0.72))
        + placed(BIRD, (44, -112, 1)),
    ),
    back=CardBack(
        "#16306e",
        WHITE,
        line("".join(f"M-6 {y}" + "q7 8 14 0" * 8 for y in range(4, 140, 13)), "#2a54a8", 2.2),
        placed(_RING, (0, 0, 1.15)) + placed(_ANCHOR, (0, 0.5, 0.88)),
    ),
)
