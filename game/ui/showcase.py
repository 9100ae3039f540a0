"""The cards that stand for each game on the menus.

They are spelled out, since asking the games for them would load their tables before the menu.
"""

from collections.abc import Sequence

from game.ui.art.cards import Face
from game.ui.canvas import Canvas, Point

SHOWCASE = {
    "skipbo": (
        Face("1", "blue", petals=1),
        Face("", "wild", "star"),
        Face("12", "purple", petals=12),
    ),
    "stopgo": (Face("5", "red", "circle", 5), Face("S", "stop"), Face("9", "green", "square", 9)),
}


def draw_fan(canvas: Canvas, faces: Sequence[Face | None], centre: Point, width: float) -> None:
    """The middle card lies on top. None is a card's back."""
    middle = (len(faces) - 1) / 2
    for index in sorted(range(len(faces)), key=lambda index: -abs(index - middle)):
        across = index - middle
        at = centre[0] + across * width * 0.74, centre[1] + across * across * width * 0.09
        canvas.card(faces[index], at, width, round(across * 13))
