"""Small numbers packed into one integer, four bits each: a pile's cards with the top one lowest."""

from collections.abc import Sequence
from typing import Any, TypeAlias

Lanes: TypeAlias = Any
"""An integer, or an array of them that NumPy works on all at once. Code on lanes has no branches,
so one definition serves a whole batch in play, and one node at a time in compiled training."""


def pack(bottom_to_top: Sequence[int]) -> int:
    packed = 0
    for value in bottom_to_top:
        packed = packed << 4 | value
    return packed


def top_of(pile: Lanes, taken: int = 0) -> Lanes:
    """The card on top once `taken` cards are off, or 0 if none is left."""
    return pile >> 4 * taken & 15 if taken else pile & 15


def top_two_of(pile: Lanes, taken: int = 0) -> Lanes:
    """The same with the card beneath it, as `ranks.BELOW` is indexed."""
    return pile >> 4 * taken & 255 if taken else pile & 255


def top_three_of(pile: Lanes) -> Lanes:
    return pile & 4095


def rest_of(pile: Lanes, taken: Lanes) -> Lanes:
    return pile >> 4 * taken


def laid_on(pile: Lanes, card: Lanes) -> Lanes:
    """The pile with the card on top; unchanged if the card is 0."""
    return pile << 4 * (card > 0) | card


def deeper_than(pile: Lanes, cards: int) -> Lanes:
    return pile >= 1 << 4 * cards
