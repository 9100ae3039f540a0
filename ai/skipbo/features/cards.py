"""Inputs about the mover's hand and the side's discard piles."""

from typing import NamedTuple

import numpy as np

from ai.skipbo.features import builds
from ai.skipbo.features.common import STEP, Blocks, depth_band, distance_to, plenty
from ai.skipbo.node import REFILLED, STOCK_PLAYED, held_slots, holds, needs_of
from ai.skipbo.packed import Lanes, top_of, top_two_of
from ai.skipbo.ranks import (
    ALL,
    BELOW,
    BIT,
    LOWEST,
    RELATIONS,
    SIZE,
    WILD_BIT,
    below,
    path_to,
    twice_round,
)
from ai.skipbo.reach import (
    buildable,
    fitting,
    lacking,
    own_pile,
    own_stocks,
    rotated,
    stocks_of,
    uncovered,
)
from ai.skipbo.situation import HAND, HAND_COUNT, NONE, RIVAL, TEAMS, WILD, Situation
from game.rules.skipbo.model import HAND_SIZE, PILES

_DEEP_STEP = np.array([0, 0, 0, 1, 1, 2])[STEP]
_NO_NUMBER = 20  # a row of HAND_USE that no number takes: for a wild or an empty slot

_blocks = Blocks(builds.END)
HAND_TO_OWN = _blocks.add(RELATIONS, 3)
HAND_TO_RIVAL = _blocks.add(RELATIONS)
HAND_USE = _blocks.add(4, 6, 4)
PILE_TO_OWN = _blocks.add(3, RELATIONS)
PILE_TO_RIVAL = _blocks.add(RELATIONS)
PILE_ORDER = _blocks.add(RELATIONS, 6, 3)
PILE_USE = _blocks.add(4, 6, 6)
PILE_DEPTH = _blocks.add(6, 6)
HAND_LEFT = _blocks.add(3, 6, 4)
LACKS = _blocks.add(2, 7, 4, 5)
NEAR_STOCK = _blocks.add(7, 32)
OUTS = _blocks.add(3, 5)
COVER = _blocks.add(3, 3, 13)
VARIETY = _blocks.add(13)
STUCK = _blocks.add(3, 6, 5)
RACE = _blocks.add(5, 7)
SECOND_LACKS = _blocks.add(13, 5)
FEEDS_PARTNER = _blocks.add(2, 5, 5)
PILE_TO_SECOND = _blocks.add(2, RELATIONS)
HAND_TO_SECOND = _blocks.add(RELATIONS)
PARTNER_PILE = _blocks.add(2, RELATIONS)
END = _blocks.end


class _Means(NamedTuple):
    """What the side has to work with. All are `Lanes`."""

    hand: tuple[Lanes, ...]
    piles: tuple[Lanes, ...]
    stock: Lanes
    second_stock: Lanes
    needs: Lanes
    tops: Lanes  # of the mover's own discard piles
    in_discards: Lanes  # the numbers within reach without the hand
    have: Lanes  # and with it
    wilds: Lanes


def encode_cards(situation: Situation, node: Lanes, out: Lanes) -> int:
    means = _means(situation, node)
    rival = stocks_of(situation, RIVAL)[0]
    stuck = _encode_hand(means, rival, out)
    rows = 3 * HAND_SIZE
    rows += _encode_piles(means, rival, out[rows:])
    rows += _encode_prospects(situation, node, means, stuck, out[rows:])
    if situation[TEAMS]:
        rows += _encode_partner(situation, node, means, out[rows:])
    return rows


def _means(situation: Situation, node: Lanes) -> _Means:
    hand = (
        _held(situation, node, 0),
        _held(situation, node, 1),
        _held(situation, node, 2),
        _held(situation, node, 3),
        _held(situation, node, 4),
    )
    piles = (
        own_pile(situation, node, 0),
        own_pile(situation, node, 1),
        own_pile(situation, node, 2),
        own_pile(situation, node, 3),
    )
    partners_piles = range(PILES, PILES + PILES * situation[TEAMS])
    in_hand = tops = wilds = node * 0
    for card in hand:
        in_hand = in_hand | BIT[card]
        wilds = wilds + (card == WILD)
    for pile in piles:
        tops = tops | BIT[top_of(pile)]
        wilds = wilds + (top_of(pile) == WILD)
    in_discards, needs = tops, needs_of(node)
    for slot in partners_piles:
        in_discards = in_discards | BIT[top_of(own_pile(situation, node, slot))]
    free = buildable(needs, in_hand | in_discards) | WILD_BIT
    for pile in piles:
        in_discards = in_discards | uncovered(pile, needs, free)
    for slot in partners_piles:
        in_discards = in_discards | uncovered(own_pile(situation, node, slot), needs, free)
    stock, second_stock = own_stocks(situation, node)
    have = (in_hand | in_discards) & ALL
    return _Means(hand, piles, stock, second_stock, needs, tops, in_discards, have, wilds)


def _held(situation: Situation, node: Lanes, slot: int) -> Lanes:
    return situation[HAND + slot] * holds(node, slot)


def _encode_hand(means: _Means, rival: Lanes, out: Lanes) -> Lanes:
    """Three rows a slot. Returns how many of the cards have no way onto a building pile."""
    tops = means.tops
    under_tops = twice_round(tops & ALL) >> 1
    seen, stuck = tops, tops * 0
    for slot, card in enumerate(means.hand):
        bit, path = BIT[card], path_to(means.needs, card)
        copy = 1 * (seen & bit != 0) + (seen & ~tops & bit != 0)  # 1 of a top, 2 of a hand card
        lacks = np.minimum(SIZE[path & ~means.have], 3)
        tidy_place = 1 * (tops & bit != 0) + 2 * (under_tops & bit != 0)
        use = (lacks * 6 + np.minimum(SIZE[path], 4)) * 4 + tidy_place
        out[3 * slot] = HAND_TO_OWN + below(means.stock, card) * 3 + copy
        out[3 * slot + 1] = HAND_TO_RIVAL + below(rival, card)
        out[3 * slot + 2] = HAND_USE + _NO_NUMBER + (use - _NO_NUMBER) * (bit & ALL != 0)
        seen, stuck = seen | bit, stuck + (lacks > 0)
    return stuck


def _encode_piles(means: _Means, rival: Lanes, out: Lanes) -> int:
    rows = 0
    for pile in means.piles:
        order, path = BELOW[top_two_of(pile)], path_to(means.needs, top_of(pile))
        step, next_step = STEP[order], STEP[BELOW[top_two_of(pile, 1)]]
        for level in range(3):
            relation = below(means.stock, top_of(pile, level))
            out[rows + level] = PILE_TO_OWN + level * RELATIONS + relation
        out[rows + 3] = PILE_TO_RIVAL + below(rival, top_of(pile))
        deep_step = _DEEP_STEP[BELOW[top_two_of(pile, 2)]]
        out[rows + 4] = PILE_ORDER + (order * 6 + next_step) * 3 + deep_step
        use = np.minimum(SIZE[path & ~means.have], 3) * 6 + np.minimum(SIZE[path], 5)
        out[rows + 5] = PILE_USE + use * 6 + step
        out[rows + 6] = PILE_DEPTH + depth_band(pile) * 6 + step
        rows += 7
    return rows


def _encode_prospects(
    situation: Situation, node: Lanes, means: _Means, stuck: Lanes, out: Lanes
) -> int:
    """How near the side is to its stock card, or to whichever one is turned up next."""
    stock, needs, have, wilds = means.stock, means.needs, means.have, means.wilds
    # 0: the turn is over; 1: a stock card is about to be turned up; 2: a hand is about to be drawn
    stop = np.maximum(1 * (node & STOCK_PLAYED != 0), 2 * (node & REFILLED != 0))
    size, few_wilds = SIZE[held_slots(node)], np.minimum(wilds, 3)
    missing, unknown = path_to(needs, stock) & ~have, stock == NONE
    lacks = np.minimum(SIZE[missing], 5) + 6 * unknown
    short = np.maximum(SIZE[missing] - wilds, 0)
    out[0] = HAND_LEFT + (stop * 6 + size) * 4 + few_wilds
    out[1] = LACKS + (((stop >> 1) * 7 + lacks) * 4 + few_wilds) * 5 + np.minimum(size, 4)
    distance = np.minimum(distance_to(needs, stock), 6)
    out[2] = NEAR_STOCK + distance * 32 + (rotated(have, stock) >> 7) * (stock != NONE)
    outs = plenty(situation, LOWEST[missing])
    out[3] = OUTS + np.minimum(np.maximum(short - 1, 0), 2) * 5 + outs
    cover = fitting(needs, have)
    out[4] = COVER + stop * 39 + SIZE[cover]
    for used in range(1, 3):
        cover = fitting(needs | cover, have | cover * (wilds >= used))
        out[4 + used] = COVER + stop * 39 + used * 13 + SIZE[cover]
    out[7] = VARIETY + SIZE[have]
    out[8] = STUCK + (stop * 6 + size) * 5 + np.minimum(stuck, 4)
    to_rival = np.minimum(lacking(needs, have, stocks_of(situation, RIVAL)[0]), 4)
    out[9] = RACE + to_rival * 7 + np.minimum(short, 5) + 6 * unknown
    return 10


def _encode_partner(situation: Situation, node: Lanes, means: _Means, out: Lanes) -> int:
    needs, second = means.needs, means.second_stock
    short = np.minimum(np.maximum(lacking(needs, means.have, second) - means.wilds, 0), 4)
    out[0] = SECOND_LACKS + distance_to(needs, second) * 5 + short
    partner_holds = np.minimum(situation[HAND_COUNT + 1], 4)
    for which, stock in enumerate((means.stock, second)):
        partner_lacks = np.minimum(lacking(needs, means.in_discards, stock), 4)
        out[1 + which] = FEEDS_PARTNER + (which * 5 + partner_lacks) * 5 + partner_holds
    rows = 3
    for card in means.hand:
        out[rows] = HAND_TO_SECOND + below(second, card)
        rows += 1
    for slot, mine in enumerate(means.piles):
        theirs = own_pile(situation, node, PILES + slot)
        out[rows] = PILE_TO_SECOND + below(second, top_of(mine))
        out[rows + 1] = PILE_TO_SECOND + RELATIONS + below(second, top_of(theirs))
        out[rows + 2] = PARTNER_PILE + below(means.stock, top_of(theirs))
        out[rows + 3] = PARTNER_PILE + RELATIONS + BELOW[top_two_of(theirs)]
        rows += 4
    return rows
