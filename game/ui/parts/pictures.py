"""The pictures on the home screen's tiles."""

from collections.abc import Sequence
from datetime import date

from pygame import FRect

from game.storage.profile import PEOPLES_FACES, animal_of
from game.ui.kit.art import furniture, jigsaw
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.showcase import SHOWCASE, draw_fan
from game.ui.kit.tiles import GREEN

_WHITE = "#ffffff"


def _medallion(canvas: Canvas, face: str, centre: Point, size: float, mood: Mood = "easy") -> None:
    canvas.box(FRect(0, 0, size + 10, size + 10).move_to(center=centre), _WHITE, size / 2 + 5)
    draw_face(canvas, face, centre, size, mood)


def visit(place: int, face: str, canvas: Canvas, centre: Point) -> None:
    """A person calls on a character, below the journey's mountain."""
    x, y = centre
    canvas.put(furniture.peak(canvas.px(250)), (x + 12, y - 34))
    _medallion(canvas, face, (x - 70, y + 54), 92, "pleased")
    _medallion(canvas, CHARACTERS[place - 1].face, (x + 44, y + 36), 128, "pleased")


def unknown(slow: bool, canvas: Canvas, centre: Point) -> None:
    """Until it is known who is next. A short wait is not worth the drawing."""
    if slow:
        draw_fan(canvas, [None] * 3, (centre[0], centre[1] + 10), 96)


def company(canvas: Canvas, centre: Point) -> None:
    spots = ((-52, -52), (60, -40), (-60, 42), (52, 54))
    for face, (dx, dy) in zip(PEOPLES_FACES, spots, strict=False):
        _medallion(canvas, face, (centre[0] + dx, centre[1] + dy), 96, "pleased")


def calendar(day: date, canvas: Canvas, centre: Point) -> None:
    """Today's leaf, in front of two cards that nobody has seen."""
    x, y = centre
    for by in (-1, 1):
        canvas.card(None, (x + 70 * by, y + 10), 96, 13 * by)
    leaf = FRect(x - 68, y - 76, 136, 156)
    canvas.box(leaf.move(0, 5), "#00000040", 18)
    canvas.box(leaf, "#e5483f", 18)
    canvas.box(FRect(leaf.x, leaf.bottom - 60, leaf.w, 60), _WHITE, 18)
    canvas.box(FRect(leaf.x, leaf.y + 42, leaf.w, 80), _WHITE)
    for by in (-1, 1):
        canvas.box(FRect(x + 34 * by - 6, leaf.y - 12, 12, 32), _WHITE, 6)
    number = FRect(leaf.x, leaf.y + 44, leaf.w, leaf.h - 48)
    canvas.text(str(day.day), number, 76, "#3f1261", bold=True, align="centre")


def lesson(game: str, canvas: Canvas, centre: Point) -> None:
    x, y = centre
    draw_fan(canvas, SHOWCASE[game], (x, y + 10), 96)
    canvas.symbol("circle", (x + 62, y - 70), 70, _WHITE)
    canvas.icon("hint", (x + 62, y - 70), 40, GREEN.caption)


def trophy(faces: Sequence[str], canvas: Canvas, centre: Point) -> None:
    """A cup between the family's faces, and others if there are too few."""
    x, y = centre
    shown = [*faces, *(each for each in PEOPLES_FACES if each not in map(animal_of, faces))]
    for face, across in zip(shown, (-150, 150), strict=False):
        _medallion(canvas, face, (x + across, y + 12), 124, "pleased")
    canvas.put(furniture.cup(canvas.px(190)), centre)


def pieces(canvas: Canvas, centre: Point) -> None:
    """Two pieces of a jigsaw, about to meet."""
    x, y = centre
    for column, by, fill in ((1, -1, "#ffd95e"), (2, 1, _WHITE)):
        picture = jigsaw.piece(canvas.scale * 0.72, column, 1, fill, "#640f39", True)
        canvas.put(picture, (x + 52 * by, y - 26 * by))
    canvas.symbol("star", (x - 56, y + 28), 52, "#e07b00")
    canvas.text("?", FRect(x + 12, y - 66, 80, 80), 56, "#640f39", bold=True, align="centre")
