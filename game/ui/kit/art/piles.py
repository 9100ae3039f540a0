"""What lies under and between cards: the edges of a pile, and the place of a missing card."""

from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.cards import ASPECT, CORNER
from game.ui.kit.art.shapes import paint, svg


@cached
def edges(width: int, depth: int, paper: str) -> Surface:
    """Its top lies a quarter of a width above the card's lower edge."""
    top, radius, line = width // 4, width * CORNER, max(1, width / 110)
    leaves = max(1, round(depth / line / 2.6))
    shadow = f'y="{-top}" width="{width}" height="{2 * top + depth + 2.5 * line}" rx="{radius}"'
    body = f"<rect {shadow} {paint('fill', '#00000048')}/>"
    for leaf in range(leaves, 0, -1):
        body += (
            f'<rect x="{line / 2}" y="{-top}" width="{width - line}" rx="{radius}" '
            f'height="{2 * top + depth * leaf / leaves}" {paint("fill", paper)} '
            f'{paint("stroke", "#4a3a2290")} stroke-width="{line * 0.9}"/>'
        )
    return svg(width, round(top + depth + 3 * line), body)


@cached
def missing_card(width: int, fill: str, edge: str) -> Surface:
    """Only its left half, since the next card covers the rest."""
    height, line = round(width * ASPECT), max(1.0, width / 60)
    return svg(
        width * 2 // 3,
        height,
        f'<rect x="{line}" y="{line}" width="{width}" height="{height - 2 * line}" '
        f'rx="{width * CORNER}" {paint("fill", fill)} {paint("stroke", edge)} '
        f'stroke-width="{line}" stroke-dasharray="{3 * line} {2.5 * line}"/>',
    )
