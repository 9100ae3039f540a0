"""What the cards of Stop & go + look like."""

from functools import cache

from game.rules.stopgo.model import PLUS, STOP, TOP
from game.ui.kit.art.cards import Face

SHAPES = {"r": "circle", "y": "triangle", "g": "square", "b": "diamond"}
TINTS = {"r": "#f0564f", "y": "#ffcb2e", "g": "#2fbf7f", "b": "#4d9bff"}
"""Each colour as it is shown off the cards. Near-black text can be read on all four."""
_SUITS = {"r": "red", "y": "yellow", "g": "green", "b": "blue"}


@cache
def face_of(card: str) -> Face:
    if card == STOP:
        return Face("S", "stop")
    if card == PLUS:
        return Face("", "plus", "plus", TOP)
    colour, number = card[0], int(card[1:])
    text = f"W{TOP}" if number == TOP else str(number)
    return Face(text, _SUITS[colour], SHAPES[colour], number)
