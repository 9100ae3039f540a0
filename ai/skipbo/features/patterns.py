"""Inputs about one number at a time: where the mover's copies of it lie, and how soon it is due.

All twelve numbers share the same patterns, and each pattern is a single weight that is added to
the lead. So they learn from far fewer rounds than the rows do, and see deep into the piles.
"""

from typing import NamedTuple

import numpy as np

from ai.skipbo.features.common import Blocks
from ai.skipbo.node import REVEALS, holds, needs_of
from ai.skipbo.packed import Lanes, rest_of, top_of, top_three_of
from ai.skipbo.ranks import ALL, BIT, RELATIONS, SIZE, below, path_to
from ai.skipbo.reach import own_pile, own_stocks, stocks_of
from ai.skipbo.situation import DISCARDS, HAND, RIVAL, Situation
from game.rules.skipbo.model import HAND_SIZE, PILES, TOP

KINDS = 4
"""How many patterns a number selects."""

_blocks = Blocks(0)
COPIES = _blocks.add(2, 9, 8, 6)
TO_OWN = _blocks.add(RELATIONS, 6, 6)
TO_RIVAL = _blocks.add(RELATIONS, 3, 6, 3)
NEIGHBOURS = _blocks.add(2, 6, 6, 4)
PATTERNS = _blocks.end

_sets = np.arange(ALL + 1)
_SPREAD: Lanes = sum((_sets >> bit & 1) << 4 * bit for bit in range(TOP))
"""By set of numbers: a packed 1 for each of them."""
_DUE: Lanes = sum(np.minimum(SIZE[path_to(_sets, bit + 1)], 5) << 4 * bit for bit in range(TOP))
"""By the piles' needs: for each number, packed, how many cards come before it."""
_NUMBERS_IN = (BIT[top_of(_sets)] | BIT[top_of(_sets, 1)] | BIT[top_of(_sets, 2)]) & ALL
"""By three packed cards."""


def _best_place(free: int, covered: int) -> int:
    """0 in the hand, 1 on top of a pile, 2 second, 3 third, 4 deeper, 5 nowhere."""
    places = free >= 3, free > 0, covered & 1, covered & 2, covered & 4, True
    return next(place for place, found in enumerate(places) if found)


_BEST_PLACE = np.array([_best_place(free, covered) for free in range(9) for covered in range(8)])


class Census(NamedTuple):
    """The first four are packed: one small value for each number, the 1 lowest."""

    free: Lanes  # 3 for each copy in the hand and 1 for each on top of a pile, up to two of each
    covered: Lanes  # 1 if it lies second in a pile, 2 if third, 4 if deeper
    due: Lanes
    rivals: Lanes  # 2 if it is on top of a pile of the next rival, else 1 if it lies second
    stock: Lanes
    rivals_stock: Lanes
    goes_on: Lanes  # the turn is not over


def census_of(situation: Situation, node: Lanes) -> Census:
    hand = hand_twice = tops = tops_twice = second = third = deeper = node * 0
    for slot in range(HAND_SIZE):
        bit = BIT[situation[HAND + slot] * holds(node, slot)] & ALL
        hand, hand_twice = hand | bit, hand_twice | hand & bit
    rivals_tops: Lanes = 0
    rivals_second: Lanes = 0
    for slot in range(PILES):
        pile = own_pile(situation, node, slot)
        bit = BIT[top_of(pile)] & ALL
        tops, tops_twice = tops | bit, tops_twice | tops & bit
        second, third = second | BIT[top_of(pile, 1)], third | BIT[top_of(pile, 2)]
        for depth in 3, 6:
            deeper = deeper | _NUMBERS_IN[top_three_of(rest_of(pile, depth))]
        theirs = situation[DISCARDS + RIVAL * PILES + slot]
        rivals_tops |= BIT[top_of(theirs)] & ALL
        rivals_second |= BIT[top_of(theirs, 1)] & ALL
    return Census(
        3 * (_SPREAD[hand] + _SPREAD[hand_twice]) + _SPREAD[tops] + _SPREAD[tops_twice],
        _SPREAD[second & ALL] + 2 * _SPREAD[third & ALL] + 4 * _SPREAD[deeper],
        _DUE[needs_of(node)],
        _SPREAD[rivals_tops] + _SPREAD[rivals_tops | rivals_second],
        own_stocks(situation, node)[0],
        stocks_of(situation, RIVAL)[0],
        1 * (node & REVEALS != 0),
    )


def patterns_of(census: Census, number: Lanes) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """In play `number` is a column of all twelve, against the row of nodes."""
    copies, due = _copies(census, number), _value_for(census.due, number)
    place, following = _BEST_PLACE[copies], _BEST_PLACE[_copies(census, number % TOP + 1)]
    to_rival = below(census.rivals_stock, number) * 3 + _value_for(census.rivals, number)
    return (
        COPIES + (census.goes_on * 72 + copies) * 6 + due,
        TO_OWN + (below(census.stock, number) * 6 + place) * 6 + due,
        TO_RIVAL + (to_rival * 6 + place) * 3 + np.minimum(due, 2),
        NEIGHBOURS + ((census.goes_on * 6 + place) * 6 + following) * 4 + np.minimum(due, 3),
    )


def _copies(census: Census, number: Lanes) -> Lanes:
    return _value_for(census.free, number) * 8 + _value_for(census.covered, number)


def _value_for(packed: Lanes, number: Lanes) -> Lanes:
    return top_of(rest_of(packed, number - 1))
