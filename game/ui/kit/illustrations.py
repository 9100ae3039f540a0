"""Small pictures that several screens share."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit.art import cards
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text


def fan(canvas: Canvas, faces: Sequence[cards.Face | None], room: FRect, width: float) -> None:
    """Cards in a gentle arc, at most `width` wide. None is a card's back."""
    overlap = 0.86 if any(faces) else 0.4
    width = min(width, room.w // (1.12 + overlap * (len(faces) - 1)))
    step = width * overlap
    for index, face in enumerate(faces):
        across = index - (len(faces) - 1) / 2
        centre = room.centerx + across * step, room.centery + across * across * 2.4
        canvas.card(face, centre, width, round(across * 4))


def tick(canvas: Canvas, centre: Point) -> None:
    canvas.symbol("circle", centre, 32, canvas.theme.accent)
    canvas.symbol("tick", centre, 16, canvas.theme.on_accent)


def bubble(canvas: Canvas, rect: FRect, speaker_y: float) -> str:
    """A speech bubble that points to the left. Returns the ink for it."""
    canvas.box(rect, canvas.theme.paper, 24, canvas.theme.card_edge)
    canvas.symbol("diamond", (rect.x + 2, speaker_y), 36, canvas.theme.paper)
    return canvas.theme.inks["stop"]


def nothing_yet(canvas: Canvas, room: FRect, face: str, note: Text) -> None:
    """In place of an empty list."""
    draw_face(canvas, face, (room.centerx - 230, room.centery - 20), 170, "thinking")
    words = FRect(room.centerx - 116, room.centery - 90, 440, 140)
    ink = bubble(canvas, words, words.centery)
    canvas.text(note, words.inflate(-48, -16), 21, ink, align="centre", wrap=True)
