"""A trophy, with the faces of those who won it."""

from collections.abc import Sequence

from game.ui.kit.art import trophies
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import draw_face


def draw_trophy(
    canvas: Canvas, centre: Point, side: float, night: bool, faces: Sequence[str] = ()
) -> None:
    canvas.put(trophies.trophy(canvas.px(side), night), centre)
    size = side * trophies.FACE_SIZE * (1 if len(faces) < 2 else 0.74)
    pitch = min(size * 0.86, (side - size) / max(len(faces) - 1, 1))
    y = centre[1] + side * (trophies.FACE_AT - 0.48)
    for index, face in enumerate(faces):
        at = centre[0] + (index - (len(faces) - 1) / 2) * pitch, y
        canvas.symbol("circle", at, size * 1.19, "#ffffff")
        draw_face(canvas, face, at, size, "triumphant")
