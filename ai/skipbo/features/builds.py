"""Inputs about the building piles and what they offer the rivals. A discard changes none."""

import numpy as np

from ai.skipbo.features import setting
from ai.skipbo.features.common import COUNT_BAND, Blocks, distance_to, plenty
from ai.skipbo.node import height_of, needs_of
from ai.skipbo.packed import Lanes
from ai.skipbo.ranks import LOWEST, RELATIONS, SIZE, below, path_to
from ai.skipbo.reach import fitting, lacking, open_cards, own_stocks, stocks_of
from ai.skipbo.situation import (
    HAND_COUNT,
    NONE,
    PASSED_UP,
    RIVAL,
    SIDES,
    SUPPLY,
    TEAMS,
    Situation,
    side_count,
)
from game.rules.skipbo.model import PILES

_blocks = Blocks(setting.END)
PILE_TO_OWN = _blocks.add(RELATIONS)
PILE_TO_RIVAL = _blocks.add(RELATIONS)
PILE_SPACING = _blocks.add(13)
DISTANCES = _blocks.add(13, 13)
STOCKS_APART = _blocks.add(RELATIONS)
DRY_HEIGHT = _blocks.add(13)
RIVAL_LACKS = _blocks.add(7, 6)
RIVAL_PASSED_UP = _blocks.add(4, 9, 5)
RIVAL_OUTS = _blocks.add(3, 5)
RIVAL_COVER = _blocks.add(13)
RIVAL_PATH = _blocks.add(13, 5)
RIVAL_ON_OWN_PATH = _blocks.add(7, 7)
RIVAL_URGENCY = _blocks.add(8, 5)
LATER_LACKS = _blocks.add(4, 7, 5)
LATER_URGENCY = _blocks.add(8, 5)
RIVAL_SECOND = _blocks.add(13, 5)
PILE_TO_SECOND = _blocks.add(RELATIONS)
END = _blocks.end


def encode_builds(situation: Situation, node: Lanes, out: Lanes) -> int:
    own, second = own_stocks(situation, node)
    rival, rivals_second = stocks_of(situation, RIVAL)
    needs = needs_of(node)
    previous = height_of(node, PILES - 1) + 12
    for pile in range(PILES):
        height = height_of(node, pile)
        out[3 * pile] = PILE_TO_OWN + below(own, height + 1)
        out[3 * pile + 1] = PILE_TO_RIVAL + below(rival, height + 1)
        out[3 * pile + 2] = PILE_SPACING + previous - height
        previous = height
    own_distance, rival_distance = distance_to(needs, own), distance_to(needs, rival)
    out[12] = DISTANCES + own_distance * 13 + rival_distance
    out[13] = STOCKS_APART + below(rival, own)
    out[14] = DRY_HEIGHT + (height_of(node, 0) + 1) * (situation[SUPPLY] < 17)

    have, wilds = open_cards(situation, RIVAL, needs)
    missing = path_to(needs, rival) & ~have
    lacks = np.maximum(SIZE[missing] - wilds, 0)
    few, held = np.minimum(lacks, 4), situation[HAND_COUNT + RIVAL]
    out[15] = RIVAL_LACKS + np.minimum(lacks, 6) * 6 + held
    evidence = _evidence(situation, rival, missing)
    out[16] = RIVAL_PASSED_UP + (np.minimum(lacks, 3) * 9 + evidence) * 5 + np.minimum(held, 4)
    outs = plenty(situation, LOWEST[missing])
    out[17] = RIVAL_OUTS + np.minimum(np.maximum(lacks - 1, 0), 2) * 5 + outs
    out[18] = RIVAL_COVER + SIZE[fitting(needs, have)]
    out[19] = RIVAL_PATH + rival_distance * 5 + few
    rival_to_own = np.minimum(lacking(needs, have, own), 6)
    out[20] = RIVAL_ON_OWN_PATH + np.minimum(own_distance, 6) * 7 + rival_to_own
    out[21] = RIVAL_URGENCY + COUNT_BAND[side_count(situation, 1)] * 5 + few
    rows = 22
    if situation[TEAMS]:
        few = np.minimum(lacking(needs, have, rivals_second), 4)
        out[rows] = RIVAL_SECOND + distance_to(needs, rivals_second) * 5 + few
        for pile in range(PILES):
            relation = below(second, height_of(node, pile) + 1)
            out[rows + 1 + pile] = PILE_TO_SECOND + relation
        rows += 1 + PILES
    for side in range(2, situation[SIDES]):
        have, wilds = open_cards(situation, 2 * side, needs)
        for which in range(1 + situation[TEAMS]):
            card = stocks_of(situation, 2 * side)[which]
            if which == 0 or card != NONE:
                few = np.minimum(np.maximum(lacking(needs, have, card) - wilds, 0), 4)
                distance = np.minimum(distance_to(needs, card), 6)
                out[rows] = LATER_LACKS + ((side - 2) * 7 + distance) * 5 + few
                out[rows + 1] = LATER_URGENCY + COUNT_BAND[side_count(situation, side)] * 5 + few
                rows += 2
    return rows


def _evidence(situation: Situation, rival: Lanes, missing: Lanes) -> Lanes:
    """A rival who stopped short of its stock kept a hand that could not close that gap.

    0 if unknown; otherwise the size of that gap, and whether it is still part of today's.
    """
    needs = situation[PASSED_UP]
    gap = path_to(needs, rival) & ~open_cards(situation, RIVAL, needs)[0]
    size = np.minimum(np.maximum(SIZE[gap], 1), 4)
    return (2 * size - 1 + (gap & ~missing == 0)) * (needs != 0)
