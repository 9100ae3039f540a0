"""Look-up tables about the circle of numbers, on which a 1 follows a 12.

A set of numbers is a mask: bit 0 is the 1. `needs` is the set that the building piles ask for.
"""

import numpy as np

from ai.skipbo.packed import Lanes
from ai.skipbo.situation import NONE, WILD
from game.rules.skipbo.model import TOP

ALL = (1 << TOP) - 1
WILD_BIT = 1 << TOP

_masks = np.arange(ALL + 1)
_codes = np.arange(16)
_numbered = (_codes >= 1) & (_codes <= TOP)

BIT = np.where((_codes > NONE) & (_codes <= WILD), 1 << np.maximum(_codes - 1, 0), 0)
"""By card; a wild is `WILD_BIT`."""

SIZE = np.bitwise_count(_masks).astype(np.int64)
"""By mask."""

LOWEST = np.array([(mask & -mask).bit_length() for mask in range(ALL + 1)])
"""By mask: its lowest number, or `NONE`."""

IS_WILD, IS_ABSENT, NO_ANCHOR = 12, 13, 14
RELATIONS = 15


def _relation(card: int, anchor: int) -> int:
    if not _numbered[card]:
        return IS_WILD if card == WILD else IS_ABSENT
    return (anchor - card) % TOP if _numbered[anchor] else NO_ANCHOR


BELOW = np.array([_relation(card, anchor) for anchor in range(16) for card in range(16)])
"""By `anchor << 4 | card`: how far the card lies below the anchor, or why that cannot be said."""


def _paths() -> np.ndarray:
    paths = np.zeros((ALL + 1, 16), np.int16)
    for card in range(1, TOP + 1):
        unmet = _masks & 1 << card - 1 == 0
        for distance in range(1, TOP):
            bit = 1 << (card - 1 - distance) % TOP
            paths[unmet, card] |= bit
            unmet &= _masks & bit == 0
    return paths.ravel()


_PATH = _paths()


def below(anchor: Lanes, card: Lanes) -> Lanes:
    return BELOW[anchor << 4 | card]


def path_to(needs: Lanes, card: Lanes) -> Lanes:
    """The numbers to be built before the card fits on the nearest pile."""
    return _PATH[needs << 4 | card]


def twice_round(numbers: Lanes) -> Lanes:
    """A set laid out twice in a row, so that a shift or a carry goes on past the 12."""
    return numbers * (ALL + 2)
