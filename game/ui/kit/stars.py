"""The stars that are won from a character."""

from collections.abc import Sequence

from game.ui.kit.canvas import Canvas, Point

_GOLD, _RIM = "#ffcf33", "#7a4a00"


def draw_star(canvas: Canvas, centre: Point, size: float, lit: bool) -> None:
    """One not yet won is hollow, so that colour is not all that tells them apart."""
    canvas.symbol("star", centre, size, _RIM if lit else canvas.theme.muted)
    inside = centre[0], centre[1] + size * 0.01
    canvas.symbol(
        "star",
        inside,
        size * 0.8 if lit else min(size * 0.8, size - 8),
        _GOLD if lit else canvas.theme.well,
    )


def draw_stars(canvas: Canvas, centre: Point, size: float, stars: Sequence[bool]) -> None:
    for index, lit in enumerate(stars):
        across = (index - (len(stars) - 1) / 2) * size * 1.06
        draw_star(canvas, (centre[0] + across, centre[1]), size, lit)
