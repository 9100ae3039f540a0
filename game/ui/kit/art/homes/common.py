"""What is found in more than one place. Whatever stands has its foot at the origin."""

from game.ui.kit.art.strokes import block, disc, discs, line, oval, placed, shape, turned

INK, WHITE, GOLD, LAMP = "#3a2418", "#ffffff", "#ffcf33", "#ffe08a"
_BLUSH = "#ff6f6180"

SMILE = (
    discs(INK, (-7, -2, 2.4), (7, -2, 2.4))
    + discs(_BLUSH, (-13, 4, 3.6), (13, 4, 3.6))
    + line("M-5 4Q0 10 5 4", INK, 2)
)
ASLEEP = line("M-11-2q4 4 8 0M3-2q4 4 8 0M-3 7q3 2.5 6 0", INK, 1.8) + discs(
    _BLUSH, (-13, 5, 3.4), (13, 5, 3.4)
)
BIRD = line("M-10 0q5-6 10 1q5-7 10-1", WHITE, 2.4)
TREE = (
    shape("M-5 0L-3-30H3L5 0Z", "#7a4a22")
    + discs("#2f9a44", (0, -46, 22), (-16, -34, 14), (16, -34, 14))
    + discs("#4db852", (-4, -50, 16), (-17, -37, 10))
    + discs("#f0443c", (-10, -48, 3), (9, -54, 3), (4, -34, 3), (20, -38, 3), (-20, -32, 3))
)


def cloud(colour: str = WHITE) -> str:
    outline = "M-44 12a13 13 0 0 1 4-26a22 22 0 0 1 42-6a17 17 0 0 1 26 10a11 11 0 0 1 4 22Z"
    return shape(outline, colour)


def fir(lit: str, shade: str) -> str:
    return (
        shape("M-3 0h6v-10h-6Z", "#5a3a1c")
        + shape("M0-56L12-36H7L17-21H11L21-7H-21L-11-21H-17L-7-36H-12Z", lit)
        + shape("M0-56L12-36H7L17-21H11L21-7H0Z", shade)
    )


def flower(colour: str, heart: str = "#ffb01f") -> str:
    return turned(disc(0, -4.2, 3, colour), *range(0, 360, 72)) + disc(0, 0, 2.4, heart)


def tuft(colour: str) -> str:
    return shape("M-7 0L-11-11L-3-4L0-15L3-4L11-11L7 0Z", colour)


def sparkle(colour: str = WHITE) -> str:
    return shape("M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z", colour)


def glow(radius: float, colour: str) -> str:
    return discs(colour + "30", (0, 0, radius), (0, 0, radius * 0.78))


def rays(colour: str, length: float) -> str:
    wedge = shape(f"M0 0L{-length * 0.13} {-length}H{length * 0.13}Z", colour)
    return turned(wedge, *range(0, 360, 30))


def fence(posts: int, colour: str, shade: str) -> str:
    """From the origin to the right."""
    post = shape("M-4 0V-22L0-27L4-22V0Z", colour)
    rails = "".join(block(-7, y, 14 * posts, 4, shade) for y in (-19, -9))
    return rails + placed(post, *((14 * n, 0, 1) for n in range(posts)))


def patch(top: str, side: str) -> str:
    """The ground that a landmark stands on. Its top is 14 above the origin."""
    return oval(0, -11, 78, 11, side) + oval(0, -15, 77, 11, top)


def land(skyline: str, colour: str, bottom: float = 720) -> str:
    """All that lies below a line from the left edge to the right."""
    return shape(f"{skyline}V{bottom}H0Z", colour)


def all_over(drawing: str, step: int = 16) -> str:
    """A card back's pattern: in staggered rows."""
    grid = ((c, r) for r in range(-4, 5) for c in range(-3, 4) if (c + r) % 2 == 0)
    return placed(drawing, *((50 + c * step, 70 + r * step, 1) for c, r in grid))


def bunting(span: float, sag: float, flags: int) -> str:
    """From the origin to the right."""
    colours = "#f0443c", GOLD, "#35b95c", "#3fa9f0", WHITE
    shares = ((n + 0.5) / flags for n in range(flags))
    return line(f"M0 0Q{span / 2} {2 * sag} {span} 0", "#fff1d6", 1.4) + "".join(
        placed(shape("M-5 0H5L0 12Z", colours[n % 5]), (span * t, 4 * sag * t * (1 - t), 1))
        for n, t in enumerate(shares)
    )
