"""The few kinds of mark that the SVG drawings are made of. Colours are `#rrggbb` or `#rrggbbaa`."""

from game.ui.kit.art.shapes import SYMBOLS, paint

Spot = tuple[float, float, float]
"""An x, a y and a scale. A negative scale mirrors."""


def shape(outline: str, colour: str) -> str:
    return f'<path d="{outline}" {paint("fill", colour)}/>'


def line(outline: str, colour: str, width: float) -> str:
    style = f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{outline}" fill="none" {paint("stroke", colour)} {style}/>'


def soft(outline: str, colour: str, width: float = 4) -> str:
    """A shape with rounded corners."""
    return shape(outline, colour) + line(outline, colour, width)


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" {paint("fill", colour)}/>'


def discs(colour: str, *spots: Spot) -> str:
    return "".join(disc(*spot, colour) for spot in spots)


def oval(x: float, y: float, across: float, down: float, colour: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {paint("fill", colour)}/>'


def block(x: float, y: float, width: float, height: float, colour: str, radius: float = 0) -> str:
    size = f'width="{width}" height="{height}" rx="{radius}"'
    return f'<rect x="{x}" y="{y}" {size} {paint("fill", colour)}/>'


def arch(x: float, foot: float, width: float, height: float, colour: str) -> str:
    """A door or a window with a round top."""
    half = width / 2
    return shape(
        f"M{x - half} {foot}v{half - height}a{half} {half} 0 0 1 {width} 0V{foot}Z", colour
    )


def star(x: float, y: float, size: float, colour: str, stroke: int = 12) -> str:
    place = f'transform="translate({x - size / 2} {y - size / 2}) scale({size / 100})"'
    style = f'{paint("stroke", colour)} stroke-width="{stroke}" stroke-linejoin="round"'
    return f'<path {place} d="{SYMBOLS["star"]}" {paint("fill", colour)} {style}/>'


def placed(drawing: str, *spots: Spot) -> str:
    return "".join(
        f'<g transform="translate({x:.1f} {y:.1f}) scale({scale} {abs(scale)})">{drawing}</g>'
        for x, y, scale in spots
    )


def turned(drawing: str, *angles: float) -> str:
    """Clockwise about the origin."""
    return "".join(f'<g transform="rotate({angle})">{drawing}</g>' for angle in angles)
