"""The Pantry: shelves of jam, cheese and nuts, and tea on a checked cloth."""

from game.ui.kit.art.homes import CardBack, HomeArt, View, things
from game.ui.kit.art.homes.common import (
    SMILE,
    WHITE,
    cloud,
    flower,
)
from game.ui.kit.art.strokes import (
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

_CREAM, _RED = "#fff6e0", "#e0402f"


def _jar(jam: str, cap: str) -> str:
    return (
        block(-15, -36, 30, 36, jam, 7)
        + line("M-10-27V-9", "#ffffff70", 2.5)
        + block(-5, -24, 16, 15, _CREAM, 3)
        + disc(3, -16.5, 3.6, jam)
        + soft("M-12-43H12L17-33L9-35L4-32L-3-35L-9-32L-17-33Z", cap, 2)
        + line("M-13-38H13", "#8a4f22", 1.5)
    )


_CHERRY, _PLUM, _HONEY = (
    _jar("#d9263c", WHITE),
    _jar("#7a3fb8", "#ffd9e8"),
    _jar("#ffb01f", "#5fc8d8"),
)


def _acorn(nut: str, cap: str, scales: str) -> str:
    return (
        shape("M-20-6C-22 16-10 28 0 33C10 28 22 16 20-6Z", nut)
        + shape("M20-6C22 16 10 28 0 33Q16 16 13-6Z", "#d9923a")
        + line("M0-24q0-7 6-10", cap, 5)
        + soft("M-24-6C-24-30 24-30 24-6Q0-1-24-6Z", cap)
        + line(
            "M-16-11q4 4 8 0q4 4 8 0q4 4 8 0q4 4 8 0M-11-18q4 4 8 0q4 4 8 0q3 3 7 0", scales, 1.7
        )
    )


_ACORN = _acorn("#f0b45a", "#8a4f22", "#b8773a")
_NUT = placed(turned(_ACORN, 24), (0, -9, 0.32))
_CHEESE = (
    soft("M-26-2V-22L26-24V-2Z", "#ffc933", 3)
    + soft("M-26-23L10-39Q22-35 26-25Z", "#ffe47a", 3)
    + discs("#e8a012", (-14, -11, 4.5), (2, -16, 3), (15, -8, 5), (-2, -5, 2))
)
_TEAPOT = (
    line("M20-34C42-40 40-10 20-12", "#2f9cb0", 5)
    + soft("M-20-12Q-34-16-38-38H-33Q-28-28-20-29Z", "#4fc0d0", 3)
    + block(-14, -5, 28, 5, "#2f9cb0", 2)
    + oval(0, -23, 26, 21, "#5fd0dc")
    + shape("M-14-41Q0-54 14-41Z", _CREAM)
    + disc(0, -50, 3.6, _RED)
    + placed(SMILE, (0, -24, 0.9))
    + line("M-37-45q-5-5 0-10t0-10", "#ffffffb0", 2.4)
)
_CUP = (
    line("M9-14c10-2 9 10 0 9", WHITE, 2.6)
    + shape("M-12-18H12Q12-2 0-2T-12-18Z", WHITE)
    + line("M-14-1H14", WHITE, 2.6)
    + line("M-10-13H10", _RED, 2.4)
)
_CAKE = (
    block(-25, -30, 50, 27, "#f0b45a", 4)
    + block(-25, -15, 50, 4, "#d9263c")
    + shape(
        "M-26-26Q-26-35-18-35H18Q26-35 26-26"
        + "q-3 10-8.67 2"
        + "q-4.3 7-8.67 0" * 4
        + "q-6 8-8.67-2Z",
        "#ffb8d2",
    )
    + discs("#d9263c", (-14, -38, 4), (0, -39, 4), (14, -38, 4))
    + line("M-30-2H30", WHITE, 4)
)
_SACK = (
    placed(_NUT, (-12, -42, 1.1), (12, -42, -1.1), (0, -48, 1.2))
    + shape("M-22-42C-34-14-32 0-18 0H18C32 0 34-14 22-42Z", "#e8c890")
    + block(-26, -47, 52, 10, "#d0a868", 5)
    + placed(_ACORN, (0, -19, 0.36))
)
_WINDOW = (
    disc(0, 0, 42, "#8a4f22")
    + disc(0, 0, 35, "#9fdcff")
    + placed(cloud(), (-10, -12, 0.4))
    + shape("M-33 12Q-10 2 10 12T34 8A35 35 0 0 1-33 12Z", "#6cc84e")
    + line("M0-36V36M-36 0H36", "#8a4f22", 4)
)
_BOARD = (
    block(-76, -18, 152, 10, "#d9964a", 4)
    + block(-76, -11, 152, 4, "#a8662a", 2)
    + shape("M-58-8h12l-12 8ZM58-8h-12l12 8Z", "#a8662a")
)


def _shelf(x: float, y: float, width: float) -> str:
    return block(x, y + 6, width, 7, "#00000024") + block(x, y, width, 8, "#a8662a", 2)


def _checks(top: int, width: int, bottom: int, step: int, ground: str, stripe: str) -> str:
    down = "".join(f"M{x} {top}h{step}V{bottom}h{-step}Z" for x in range(0, width, 2 * step))
    across = "".join(f"M0 {y}H{width}v{step}H0Z" for y in range(top, bottom, 2 * step))
    return block(0, top, width, bottom - top, ground) + shape(down, stripe) + shape(across, stripe)


ART = HomeArt(
    tint="#9c3a2c",
    wood=("#f0bc74", "#c98a3f", "#5a2f10"),
    trim=shape("M0 0H40V7a10 8 0 0 1-20 0a10 8 0 0 1-20 0Z", _CREAM)
    + discs(_RED, (10, 8, 2.4), (30, 8, 2.4)),
    stud=disc(0, 0, 11, _RED) + placed(flower(_CREAM), (0, 0, 1.1)),
    banner=View(
        ("#f5c47a", "#ffe2a8", "#f5c47a"),
        (
            shape("".join(f"M{x} 0h18V140h-18Z" for x in range(8, 720, 40)), "#ffffff30"),
            things(_WINDOW, (650, 56, 1.05)),
            _shelf(186, 58, 310) + _shelf(-4, 58, 60),
            things(_CHERRY, (216, 58, 1), (420, 58, 0.85), (14, 58, 0.9)),
            things(_HONEY, (260, 58, 1.15), (464, 58, 1.05)),
            things(_PLUM, (304, 58, 0.9)),
            things(_CHEESE, (362, 58, 0.95)),
            _checks(120, 720, 200, 16, _CREAM, "#e0402f70"),
            things(_TEAPOT, (560, 134, 1.3)),
            things(_CAKE, (440, 128, 1.05)),
            things(_CUP, (372, 126, 1.15), (636, 142, 1.2)),
            things(_NUT, (230, 126, 1.2), (262, 126, -1.2), (304, 126, 1.1), (250, 180, 1.4)),
            things(_SACK, (688, 188, 1)),
        ),
    ),
    table=View(
        ("#a8662a", "#d9964a", "#d9964a", "#d9964a"),
        (
            shape("".join(f"M{x} 0h4V220h-4Z" for x in range(30, 1280, 64)), "#8a4f22"),
            _shelf(150, 104, 980),
            things(_CHERRY, (190, 104, 1.4), (620, 104, 1.4), (1020, 104, 1.2)),
            things(_HONEY, (250, 104, 1.2), (820, 104, 1.4), (1084, 104, 1.5)),
            things(_PLUM, (440, 104, 1.4), (960, 104, 1.3)),
            things(_CHEESE, (530, 104, 1.2)),
            _checks(216, 1280, 720, 42, "#f0907a", "#c9302440"),
            block(0, 208, 1280, 10, "#ffd9c4"),
            things(
                _NUT,
                (40, 440, 2),
                (250, 400, -2.2),
                (1036, 330, 2.2),
                (1244, 420, -2),
                (200, 706, 2),
                (1100, 706, 2),
            ),
        ),
    ),
    landmarks=(
        _BOARD
        + placed(_SACK, (-36, -18, 1.25))
        + placed(_CHERRY, (22, -18, 1.15))
        + placed(_HONEY, (57, -18, 0.95))
        + placed(_PLUM, (24, -68, 0.9)),
        _BOARD
        + placed(_TEAPOT, (-22, -18, 1.3))
        + placed(_CUP, (48, -18, 1.3))
        + placed(_CUP, (48, -41, -1.2)),
    ),
    back=CardBack(
        "#5e2f16",
        "#ffe2a8",
        _checks(0, 100, 140, 11, "#5e2f16", "#ffc98018"),
        placed(
            turned(_acorn("#ffd98a", "#c9803a", "#8a4f22") + placed(SMILE, (-1, 10, 0.9)), 12),
            (0, 0, 1.2),
        ),
    ),
)
