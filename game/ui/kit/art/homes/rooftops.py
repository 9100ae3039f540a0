"""The Rooftops: chimneys, lit windows and a cat, under the full moon."""

from game.ui.kit.art.homes import CardBack, HomeArt, View, things
from game.ui.kit.art.homes.common import (
    GOLD,
    LAMP,
    glow,
    land,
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
)

_NIGHT = "#2a1648"


def _house(wall: str, roof: str) -> str:
    panes = (
        block(x, y, 10, 13, LAMP if (x + y) % 5 else "#5a3f8c", 2)
        for x in (-22, -5, 12)
        for y in (-42, -20)
    )
    return (
        block(14, -84, 10, 26, "#c9604c")
        + block(12, -87, 14, 5, "#e8907a", 1)
        + block(-30, -52, 60, 52, wall)
        + soft("M-34-51L-20-75H20L34-51Z", roof, 3)
        + line("M-27-58" + "q4.5 5 9 0" * 6 + "M-22-67" + "q4.4 5 8.8 0" * 5, "#00000030", 1.4)
        + "".join(panes)
    )


_PINK, _TEAL, _OCHRE = (
    _house("#b45fa8", "#f0705a"),
    _house("#4f7fc0", "#3fb4b0"),
    _house("#d9884f", "#8a4fc0"),
)
_TOWER = (
    block(-18, -84, 36, 84, "#e8b48a")
    + block(9, -84, 9, 84, "#c98f6c")
    + soft("M-22-84Q-6-96 0-118Q6-96 22-84Z", "#3fb4b0", 3)
    + disc(0, -120, 3, GOLD)
    + disc(0, -64, 14, "#7a3f5c")
    + disc(0, -64, 11.5, "#fff6d0")
    + line("M0-72V-64L5-61", _NIGHT, 2)
    + arch(-1, -22, 10, 18, LAMP)
)


def _cat(fur: str) -> str:
    return (
        line("M8-3C26-2 26-16 20-22", fur, 4.5)
        + shape("M-12 0C-15-14-8-24-5-26H5C8-24 15-14 12 0Z", fur)
        + oval(0, -31, 11.5, 9.5, fur)
        + soft("M-10-34L-10-45L-3-39ZM10-34L10-45L3-39Z", fur, 1.5)
        + oval(-4.5, -31.5, 2.4, 2.9, "#c8ff7a")
        + oval(4.5, -31.5, 2.4, 2.9, "#c8ff7a")
        + discs(_NIGHT, (-4.2, -31.5, 1.2), (4.8, -31.5, 1.2))
        + line("M-6-22.5Q0-20 6-22.5", "#f0443c", 2.2)
    )


_CAT = _cat(_NIGHT)
_FULL = disc(0, 0, 36, "#fff0b8") + discs(
    "#f5dc90", (-18, -14, 6), (18, -18, 4), (22, 8, 6), (-20, 14, 3.5)
)
_MOON = glow(58, "#ffd9f0") + _FULL
_BULBS = line("M0 0Q50 30 100 0", _NIGHT, 1.4) + "".join(
    disc(x, 3 + 0.006 * x * (100 - x), 6, colour + "50")
    + disc(x, 3 + 0.006 * x * (100 - x), 3, colour)
    for x, colour in zip(range(10, 100, 16), (LAMP, "#ff9ec4", "#8fe3ff") * 2, strict=True)
)
_SMOKE = discs("#ffffff48", (0, 0, 4), (6, -9, 5.5), (16, -18, 7))
_RIDGE = soft("M-74-3L-64-24H64L74-3Z", "#f0705a", 5) + line(
    "M-63-17" + "q7 8 14 0" * 9 + "M-70-8" + "q7 8 14 0" * 10, "#b8443c", 1.8
)


def _skyline(y: int, colour: str, bottom: int) -> str:
    blocks = "v-22h26v-12h8v12h10v30h14v-34l20-20l20 20"
    blocks += "v18h18v-30h30v38h12v-14l14-14h10v-10h7v10h9l14 14v14h8"
    return land(f"M0 {y}" + blocks * 6, colour, bottom)


def _tiles(rows: range, step: int, colour: str) -> str:
    scallops = f"q{step / 2} {step * 0.55} {step} 0" * (1280 // step + 2)
    return line(
        "".join(f"M{-step / 2 * (n % 2)} {y}{scallops}" for n, y in enumerate(rows)),
        colour,
        step / 16,
    )


ART = HomeArt(
    tint="#86309c",
    wood=("#d9705a", "#a8463c", "#3a1428"),
    trim=line("M0 4.5H40M10 0V4M30 0V4M20 5V8M1 5V8", "#6b2a2c", 0.9)
    + line("M0 8Q20 13 40 8", _NIGHT, 1)
    + disc(10, 12, 3, LAMP)
    + disc(30, 12, 3, "#8fe3ff"),
    stud=placed(_FULL, (0, 0, 0.3)),
    banner=View(
        ("#2a1668", "#8a3aa8", "#ff8f8a", "#ffb88a"),
        (
            things(
                sparkle(),
                (26, 18, 0.8),
                (200, 22, 0.7),
                (290, 14, 0.5),
                (430, 20, 0.8),
                (520, 14, 0.6),
                (704, 22, 0.7),
            ),
            things(_MOON, (622, 54, 1.15)),
            _skyline(112, "#5f2f8c", 200),
            things(_BULBS, (254, 66, 1), (384, 62, 1.2)),
            things(_TOWER, (366, 166, 1.22)),
            things(_TEAL, (228, 166, 1.25), (700, 176, 0.95), (20, 166, 1)),
            things(_OCHRE, (526, 166, -1.25), (304, 166, 0.9)),
            things(_PINK, (440, 166, 0.95), (618, 176, 1.25)),
            things(_SMOKE, (253, 48, 1), (501, 48, -1)),
            things(_CAT, (612, 82, 1.15)),
            land("M0 164H720", "#8a2f58") + _tiles(range(170, 200, 12), 20, "#5f1f48"),
            line("M0 164H720", "#c9506c", 5),
        ),
    ),
    table=View(
        ("#2a1668", "#ff8fb0", "#ff8fb0", "#ff8fb0"),
        (
            things(
                sparkle(),
                (120, 40, 1.3),
                (250, 70, 1),
                (500, 30, 1),
                (800, 40, 1.2),
                (1040, 50, 1.4),
                (1130, 30, 1),
            ),
            _skyline(176, "#40206c", 260),
            things(_TEAL, (210, 236, 1.3), (1070, 236, 1.2), (560, 250, 1.2)),
            things(_OCHRE, (296, 246, 1.1), (980, 246, -1.2), (760, 250, 1.1)),
            land("M0 226H1280", "#c9a0dc", 480) + _tiles(range(244, 460, 36), 56, "#a874c4"),
            line("M0 226H1280", "#f0d0ff", 9),
            land("M0 466H1280", "#7a3a8c") + _tiles(range(486, 720, 48), 72, "#652f7c"),
        ),
    ),
    landmarks=(
        placed(_TOWER, (0, -20, 1.08))
        + placed(_TEAL, (-42, -20, -0.78))
        + placed(_PINK, (42, -20, 0.72))
        + _RIDGE,
        placed(_FULL, (8, -104, 1.25))
        + block(-14, -66, 36, 46, "#c9604c")
        + line("M-13-52H21M-13-38H21M4-64V-53M-4-51V-39M12-51V-39M4-37V-26", "#96403a", 1.5)
        + block(-19, -72, 46, 9, "#e8907a", 2)
        + placed(_CAT, (3, -72, 1.25))
        + _RIDGE,
    ),
    back=CardBack(
        "#5a1f78",
        "#ffd0e8",
        placed(sparkle("#ffd0e8"), (23, 22, 0.8), (77, 22, 0.6), (50, 18, 0.4))
        + land("M0 118h14v-10l10-9l10 9v8h32v-12h7v-7h6v7h9v14h12", "#3a1458", 140)
        + "".join(
            block(x, y, 5, 6, LAMP, 1) for x, y in ((21, 111), (74, 111), (42, 120), (54, 120))
        ),
        placed(_FULL, (0, -5, 0.9)) + placed(_CAT, (-2, 27, 1.15)) + line("M-22 28H22", _NIGHT, 5),
    ),
)
