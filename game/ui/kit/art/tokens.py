"""Small things that lie on the table."""

from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.shapes import svg


@cached
def crown(size: int) -> Surface:
    """Worn at a tilt."""
    jewels = "".join(
        f'<circle cx="{x}" cy="{y}" r="7"/>' for x, y in ((17, 36), (50, 22), (83, 36))
    )
    return svg(
        size,
        size,
        f'<g transform="scale({size / 100}) rotate(-32 50 50)" fill="#ffcf3d" stroke="#6b4300" '
        'stroke-width="4" stroke-linejoin="round">'
        f'<path d="M24 76L17 38L36 53L50 24L64 53L83 38L76 76Z"/>{jewels}'
        '<path d="M24 66H76V76H24Z" fill="#f0a012"/></g>',
    )


@cached
def pointing_hand(size: int) -> Surface:
    outline = (
        "M34 14a8 8 0 0 1 16 0V40a7 7 0 0 1 13 3a7 7 0 0 1 12 4a7 7 0 0 1 11 6V66Q86 92 60 92"
        "Q44 92 36 82L17 58a7.5 7.5 0 0 1 11-10L34 55Z"
    )
    return svg(
        size,
        size,
        f'<g transform="scale({size / 100})" stroke="#2a2118" stroke-width="4.5" '
        f'stroke-linejoin="round" stroke-linecap="round"><path d="{outline}" fill="#ffffff"/>'
        '<path d="M50 40V52M63 43V54M75 47V56" fill="none"/></g>',
    )
