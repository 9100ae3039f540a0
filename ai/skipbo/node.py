"""A position within a turn as one integer, a *node*, that says how it differs from the situation.

Equal hand cards and equal building piles are interchangeable in it, so transpositions merge by
themselves. Only this module knows which bit is which.
"""

from ai.skipbo.packed import Lanes
from ai.skipbo.situation import BUILDS, HAND, NONE, SUPPLY, Situation
from game.rules.skipbo.model import HAND_SIZE, PILES, TOP

_HEIGHTS = 0xFFFF  # as in the situation
_HELD_AT = 16  # a bit for each hand slot
_TAKEN_AT = 21  # four bits for each of the side's discard piles: the cards taken from it
_STOCK_PLAYED_AT = 53  # a bit for the mover's stock, a bit for the partner's
_DISCARD_AT = 55  # the card that ends the turn
_DISCARD_PILE_AT = 59
_DRY_DECK_FED = 1 << 61  # a pile was completed when there was nothing else to draw

# Flags, to be tested with `node & FLAG`.
HOLDS_CARDS = 31 << _HELD_AT
STOCK_PLAYED = 3 << _STOCK_PLAYED_AT
REFILLED = 1 << 62
REVEALS = STOCK_PLAYED | REFILLED

# A build's source is a hand slot, one of the side's eight discard piles, or one of its stocks.
FIRST_PILE = HAND_SIZE
FIRST_STOCK = FIRST_PILE + 2 * PILES
SOURCES = FIRST_STOCK + 2


def height_of(node: Lanes, pile: int) -> Lanes:
    """The building piles count from the highest."""
    return node >> 4 * pile & 15


def needs_of(node: Lanes) -> Lanes:
    """The set of numbers that the building piles need. Packed heights will do for a node."""
    return 1 << (node & 15) | 1 << (node >> 4 & 15) | 1 << (node >> 8 & 15) | 1 << (node >> 12 & 15)


def holds(node: Lanes, slot: int) -> Lanes:
    return node >> _HELD_AT + slot & 1


def held_slots(node: Lanes) -> Lanes:
    """A bit for each."""
    return node >> _HELD_AT & 31


def taken_from(node: Lanes, pile: int) -> Lanes:
    return node >> _TAKEN_AT + 4 * pile & 15


def cards_shed(situation: Situation, node: Lanes) -> Lanes:
    """How many cards were built from the hand and the discard piles."""
    count = node * 0 - (discarded_card(node) != NONE)
    for slot in range(HAND_SIZE):
        count = count + (situation[HAND + slot] != NONE) - holds(node, slot)
    for pile in range(2 * PILES):
        count = count + taken_from(node, pile)
    return count


def stock_unplayed(node: Lanes, place: int) -> Lanes:
    return ~node >> _STOCK_PLAYED_AT + place & 1


def discarded_card(node: Lanes) -> Lanes:
    return node >> _DISCARD_AT & 15


def discard_pile(node: Lanes) -> Lanes:
    return node >> _DISCARD_PILE_AT & 3


def root_of(situation: Situation) -> int:
    node: int = situation[BUILDS]
    for slot in range(HAND_SIZE):
        if situation[HAND + slot] != NONE:
            node |= 1 << _HELD_AT + slot
    return node


def after_build(situation: Situation, node: int, source: int, pile: int) -> int:
    """`pile` is the first of its height: that keeps them in order."""
    if height_of(node, pile) == TOP - 1:
        node = node & ~_HEIGHTS | (node & _HEIGHTS) >> 4
        if situation[SUPPLY] == 0:
            node |= _DRY_DECK_FED
    else:
        node += 1 << 4 * pile
    if source >= FIRST_STOCK:
        node |= 1 << _STOCK_PLAYED_AT + source - FIRST_STOCK
    elif source >= FIRST_PILE:
        node += 1 << _TAKEN_AT + 4 * (source - FIRST_PILE)
    else:
        node -= 1 << _HELD_AT + source
    if not node & HOLDS_CARDS and (situation[SUPPLY] > 0 or node & _DRY_DECK_FED):
        node |= REFILLED
    return node


def after_discard(situation: Situation, node: int, slot: int, pile: int) -> int:
    card: int = situation[HAND + slot]
    return node - (1 << _HELD_AT + slot) | card << _DISCARD_AT | pile << _DISCARD_PILE_AT
