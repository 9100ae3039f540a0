"""What the network is told of a table between two turns, as one seat sees it.

Training compiles these functions, so they keep to plain loops over integers.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.stopgo.bits import LANE_BITS, LANES, colour_pattern, colours_in, pluses_in, size, stops_in
from game.rules.protocol import MAX_SEATS
from game.rules.stopgo.model import EXTRAS, HAND_SIZE, TOP, deck

COLOURS = len(LANES)
_EXTRA_COUNTS = max(EXTRAS) + 1
_HAND_COUNTS = 32
"""Larger hands all look alike."""

_FACT_SIZES = (
    2 * (MAX_SEATS + 1),
    MAX_SEATS,
    len(deck(max(EXTRAS))) - 2 * HAND_SIZE + 1,
    2 * (MAX_SEATS + 2),
    _EXTRA_COUNTS,
    _EXTRA_COUNTS * (COLOURS + 1),
    _EXTRA_COUNTS,
    _EXTRA_COUNTS,
    *[_HAND_COUNTS] * (MAX_SEATS + 1),
)
FACT_STARTS = np.cumsum((0, *_FACT_SIZES[:-1]))
FACT_INPUTS = sum(_FACT_SIZES)

STOPPERS, FACTS = COLOURS, 2 * COLOURS
ROW = FACTS + len(_FACT_SIZES)
"""A row holds each colour's pattern, then who has stopped each, then the facts about the table."""


class Outlook(NamedTuple):
    """One seat's knowledge just after `mover` has ended a turn, before any card is drawn."""

    seat: int
    mover: int
    hand: int
    need: int
    stopped: Sequence[int]
    hand_counts: Sequence[int]
    """The seat's own count is not read."""
    draw_count: int
    penalty: bool
    """The mover is about to draw a penalty card."""
    silent: int
    must_lay: bool
    always_lay: bool
    """Not an input: that rule has networks of its own."""
    unseen_extras: int
    """The S and + cards that others hold or may draw, as in a hand."""


def write_row(row: MutableSequence[int], outlook: Outlook) -> None:
    seat, hand, seats = outlook.seat, outlook.hand, len(outlook.hand_counts)
    following = (outlook.mover + 1) % seats
    for colour in range(COLOURS):
        row[colour] = colour_pattern(hand, outlook.need, LANES[colour])
        row[STOPPERS + colour] = 0
    for stopper in range(seats):
        if outlook.stopped[stopper] and stopper != following:
            for colour in range(COLOURS):
                if outlook.stopped[stopper] & LANES[colour]:
                    row[STOPPERS + colour] = 1 + (stopper - seat) % seats
    passes = MAX_SEATS + 1 if outlook.penalty else min(outlook.silent, seats)
    row[FACTS] = 2 * seats + outlook.must_lay
    row[FACTS + 1] = (seat - following) % seats
    row[FACTS + 2] = outlook.draw_count
    row[FACTS + 3] = 2 * passes + outlook.must_lay
    row[FACTS + 4] = stops_in(hand)
    row[FACTS + 5] = pluses_in(hand) + _EXTRA_COUNTS * colours_in(hand)
    row[FACTS + 6] = stops_in(outlook.unseen_extras)
    row[FACTS + 7] = pluses_in(outlook.unseen_extras)
    row[FACTS + 8] = min(size(hand), _HAND_COUNTS - 1)
    fewest = _HAND_COUNTS - 1
    for distance in range(1, MAX_SEATS):
        count = 0
        if distance < seats:
            count = min(outlook.hand_counts[(seat + distance) % seats], _HAND_COUNTS - 1)
            fewest = min(fewest, count)
        row[FACTS + 8 + distance] = count
    row[FACTS + 8 + MAX_SEATS] = fewest


def pattern_inputs() -> NDArray[np.float32]:
    """For every pattern of a colour: which cards are held, and counts that a player would make."""
    patterns, places = np.arange(1 << LANE_BITS)[:, None], np.arange(TOP)
    to_come = patterns >> places + 1 > 0
    own = (patterns >> places & 1 > 0) & to_come
    foreign = to_come & ~own
    left = to_come.sum(axis=1)
    by_number = np.take_along_axis(own, (places + left[:, None]) % TOP, axis=1)
    own_above = np.cumsum(own[:, ::-1], axis=1)[:, ::-1] > 0
    counts = (
        left,
        own.sum(axis=1),
        foreign.sum(axis=1),
        np.cumprod(own, axis=1).sum(axis=1),  # the run that can be laid now
        np.cumprod(foreign, axis=1).sum(axis=1),  # the wait for the first own card
        (own[:, :-1] & own[:, 1:]).sum(axis=1),  # cards that will let nobody in
        (own[:, :-1] & foreign[:, 1:]).sum(axis=1),  # cards that will
        (foreign & own_above).sum(axis=1),  # what others must lay before the last own card
        (foreign & ~own_above).sum(axis=1),  # what they can lay only after it
    )
    at_least = [count[:, None] > places for count in counts]
    return np.hstack([own, by_number, *at_least]).astype(np.float32)
