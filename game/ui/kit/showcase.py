"""The cards that stand for each game on the menus."""

from collections.abc import Sequence

from game.catalog import ByGame
from game.ui.kit.art.cards import Face
from game.ui.kit.canvas import Canvas, Point

SHOWCASE = ByGame[Sequence[Face]]("window", "SHOWCASE")


def draw_fan(canvas: Canvas, faces: Sequence[Face | None], centre: Point, width: float) -> None:
    """The middle card lies on top. None is a card's back."""
    middle = (len(faces) - 1) / 2
    for index in sorted(range(len(faces)), key=lambda index: -abs(index - middle)):
        across = index - middle
        at = centre[0] + across * width * 0.74, centre[1] + across * across * width * 0.09
        canvas.card(faces[index], at, width, round(across * 13))
