"""A goal in pictures, for a child who cannot read it: who should lay which cards, or must not."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit.art import tokens
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import draw_face
from game.ui.kit.nodes import Node, Role
from game.ui.table.protocol import Wish
from game.ui.table.seats import ALARM

_HEIGHT, _FACE, _CARD, _SIGN, _GAP = 62, 46, 36, 40, 6
_FAN, _INDENT = 200, 28
"""The most that cards spread over, and the room left for the tag of the last cards."""


def draw_wishes(canvas: Canvas, room: FRect, wishes: Sequence[Wish], faces: Sequence[str]) -> FRect:
    """At the left of `room`, whose rest it returns. `faces` are the child's and the rival's."""
    left = x = room.x + _INDENT
    y = room.centery
    for wish in wishes:
        cards = wish.cards
        step = min(_CARD + 2 if any(cards) else 14, _FAN / max(len(cards) - 1, 1))
        fan = _CARD + step * (len(cards) - 1) + _GAP if cards else 0
        plate = FRect(x, y - _HEIGHT / 2, _FACE + fan + _SIGN + 22, _HEIGHT)
        canvas.box(plate, canvas.theme.sheet, _HEIGHT / 2, canvas.theme.accent, 2)
        draw_face(canvas, faces[wish.rivals], (x + 8 + _FACE / 2, y), _FACE)
        for index, card in enumerate(cards):
            canvas.card(card, (x + 8 + _FACE + _GAP + _CARD / 2 + step * index, y), _CARD)
        _draw_sign(canvas, wish, (plate.right - 8 - _SIGN / 2, y))
        x = plate.right + _GAP
    taken = canvas.to_pixels(FRect(left, y - _HEIGHT / 2, x - _GAP - left, _HEIGHT))
    canvas.nodes.append(Node("goal", Role.STATUS, taken, Phrase("The goal in pictures")))
    return FRect(x, room.y, room.right - x, room.h)


def _draw_sign(canvas: Canvas, wish: Wish, centre: Point) -> None:
    if wish.sign == "win":
        canvas.put(tokens.crown(canvas.px(_SIGN)), centre)
        return
    colour, icon = {
        "lay": ("#1f8a48", "up"),
        "later": ("#1c4cb0", "clock"),
        "never": (ALARM, "close"),
    }[wish.sign]
    canvas.symbol("circle", centre, _SIGN + 2, colour)
    canvas.icon(icon, centre, 23, "#ffffff")
