"""Which numbers a side can get at, in arithmetic without branches on the node.

That is what lets one definition serve twice: given an array of nodes NumPy runs it on the whole
batch, and training compiles it for one node at a time. `Lanes` marks such a value.
"""

from typing import Any, TypeAlias

from ai.skipbo.ranks import ALL, BIT, PATH, SIZE, WILD_BIT
from ai.skipbo.search import DISCARD_AT, DISCARD_PILE_AT, STOCK_PLAYED_AT, TAKEN_AT
from ai.skipbo.situation import DISCARDS, STOCK_TOP, TEAMS, WILD, Situation
from game.rules.skipbo.model import PILES, TOP

Lanes: TypeAlias = Any


def needs_of(heights: Lanes) -> Lanes:
    """The numbers that the building piles need, from a node or from packed heights."""
    return (
        1 << (heights & 15)
        | 1 << (heights >> 4 & 15)
        | 1 << (heights >> 8 & 15)
        | 1 << (heights >> 12 & 15)
    )


def own_stocks(situation: Situation, node: Lanes) -> tuple[Lanes, Lanes]:
    """The side's stock cards, as in `stocks_of`. One that was just played is not known."""
    mine = situation[STOCK_TOP] * (~node >> STOCK_PLAYED_AT & 1)
    partners = situation[STOCK_TOP + 1] * (~node >> STOCK_PLAYED_AT + 1 & 1)
    return (mine, partners) if situation[STOCK_TOP] else (partners, mine)


def stocks_of(situation: Situation, place: int) -> tuple[int, int]:
    """A side's two stock cards, an empty stock last."""
    first, second = situation[STOCK_TOP + place], situation[STOCK_TOP + place + 1]
    return (first, second) if first else (second, first)


def own_pile(situation: Situation, node: Lanes, pile: int) -> Lanes:
    """One of the side's discard piles, after the node's builds and its discard."""
    cards = situation[DISCARDS + pile] >> 4 * (node >> TAKEN_AT + 4 * pile & 15)
    laid = (node >> DISCARD_AT & 15) * (node >> DISCARD_PILE_AT & 3 == pile)
    return cards << 4 * (laid > 0) | laid


def buildable(needs: Lanes, have: Lanes) -> Lanes:
    """The numbers of `have` that join up with a pile. A carry runs along each unbroken row."""
    twice = (have & ALL) * (ALL + 2)
    starts = twice & needs * (ALL + 2)
    run = ((twice + starts) ^ twice | starts) & twice
    return (run | run >> TOP) & ALL


def fitting(needs: Lanes, have: Lanes) -> Lanes:
    """The numbers that would fit somewhere after building from `have`."""
    built = buildable(needs, have)
    return (needs | built << 1 | built >> TOP - 1) & ALL


def uncovered(pile: Lanes, needs: Lanes, free: Lanes) -> Lanes:
    """The second and third cards of a pile, if those above are `free` or on the way to them."""
    top, second, third = pile & 15, pile >> 4 & 15, pile >> 8 & 15
    lifts_top = BIT[top] & (free | PATH[needs << 4 | second]) != 0
    lifts_second = BIT[second] & (free | PATH[needs << 4 | third]) != 0
    return (BIT[second] | BIT[third] * lifts_second) * lifts_top


def open_cards(situation: Situation, place: int, needs: Lanes) -> tuple[Lanes, int]:
    """The numbers that another side can take from its discard piles, and its wilds on top."""
    first = DISCARDS + place * PILES
    last = first + PILES * (1 + situation[TEAMS])
    have, wilds = 0, 0
    for at in range(first, last):
        have |= BIT[situation[at] & 15]
        wilds += situation[at] & 15 == WILD
    free = buildable(needs, have) | WILD_BIT
    for at in range(first, last):
        if situation[at] >> 4:
            have = have | uncovered(situation[at], needs, free)
    return have & ALL, wilds


def lacking(needs: Lanes, have: Lanes, card: Lanes) -> Lanes:
    """How many numbers are missing between the nearest pile and a card."""
    return SIZE[PATH[needs << 4 | card] & ~have]


def rotated(mask: Lanes, card: Lanes) -> Lanes:
    """The mask turned so that the card is bit 0 and the number below it bit 11."""
    return mask * (ALL + 2) >> (card + TOP - 1) % TOP & ALL
