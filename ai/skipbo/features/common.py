"""What the groups of inputs share."""

from math import prod

import numpy as np

from ai.skipbo.packed import Lanes, deeper_than, rest_of, top_of
from ai.skipbo.ranks import SIZE, path_to
from ai.skipbo.situation import NONE, PLENTY, Situation


class Blocks:
    """Hands out consecutive blocks of rows."""

    def __init__(self, start: int) -> None:
        self.end = start

    def add(self, *shape: int) -> int:
        first, self.end = self.end, self.end + prod(shape)
        return first


def bands(*starts: int) -> np.ndarray:
    """By number of cards: how many of the `starts` it has reached."""
    return np.searchsorted(starts, np.arange(200), side="right")


COUNT_BAND = bands(2, 3, 4, 6, 9, 14, 21)
STEP = np.array([0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 5, 5, 5])
"""A card's relation to the one beneath: equal, one or two below, far, just above, or none."""


def depth_band(pile: Lanes) -> Lanes:
    """0-2, then 3 up to four cards, 4 up to seven, and 5 beyond."""
    few = 1 * deeper_than(pile, 0) + deeper_than(pile, 1) + deeper_than(pile, 2)
    return few + deeper_than(pile, 4) + deeper_than(pile, 7)


def distance_to(needs: Lanes, card: Lanes) -> Lanes:
    """Cards to build before this one fits; 12 if there is no such card."""
    return SIZE[path_to(needs, card)] + 12 * (card == NONE)


def plenty(situation: Situation, card: Lanes) -> Lanes:
    """0-4: how common a number is among the unseen cards; 2 is as in a full deck."""
    return top_of(rest_of(situation[PLENTY], card))
