"""Inputs that no move of this turn changes."""

from ai.skipbo.features.common import COUNT_BAND, STEP, Blocks, bands, depth_band
from ai.skipbo.packed import Lanes, top_of, top_two_of
from ai.skipbo.ranks import BELOW, RELATIONS, below
from ai.skipbo.reach import stocks_of
from ai.skipbo.situation import (
    DISCARDS,
    RIVAL,
    SIDES,
    STALLED,
    STOCK_COUNT,
    SUPPLY,
    TEAMS,
    WILD_SHARE,
    Situation,
    side_count,
)
from game.rules.skipbo.model import PILES

_SUPPLY_BAND = bands(1, 4, 9, 17, 30)
_MARGIN_BAND = bands(*(60 + lead for lead in (-9, -5, -2, 0, 1, 3, 6, 10)))

_blocks = Blocks(0)
SET_UP = _blocks.add(2, 7)
COUNTS = _blocks.add(8, 8)
MARGIN = _blocks.add(9)
DRAW_PILE = _blocks.add(2, 6)
WILDS = _blocks.add(12)
RIVAL_CARD = _blocks.add(3, RELATIONS)
RIVAL_PILE = _blocks.add(6, 6)
LATER_COUNT = _blocks.add(5, 8)
PAIR_COUNTS = _blocks.add(2, 8, 8)
END = _blocks.end


def encode_setting(situation: Situation, out: Lanes) -> int:
    mine, least = side_count(situation, 0), side_count(situation, 1)
    for side in range(2, situation[SIDES]):
        least = min(least, side_count(situation, side))
    out[0] = SET_UP + situation[TEAMS] * 7 + situation[SIDES]
    out[1] = COUNTS + COUNT_BAND[mine] * 8 + COUNT_BAND[least]
    out[2] = MARGIN + _MARGIN_BAND[60 + least - mine]
    out[3] = DRAW_PILE + situation[STALLED] * 6 + _SUPPLY_BAND[min(situation[SUPPLY], 199)]
    out[4] = WILDS + situation[WILD_SHARE]
    rows = 5
    target = stocks_of(situation, RIVAL)[0]
    for slot in range(PILES):
        pile = situation[DISCARDS + RIVAL * PILES + slot]
        for depth in range(3):
            relation = below(target, top_of(pile, depth))
            out[rows + depth] = RIVAL_CARD + depth * RELATIONS + relation
        out[rows + 3] = RIVAL_PILE + STEP[BELOW[top_two_of(pile)]] * 6 + depth_band(pile)
        rows += 4
    if situation[SIDES] > 2:
        for side in range(1, situation[SIDES]):
            out[rows] = LATER_COUNT + (side - 1) * 8 + COUNT_BAND[side_count(situation, side)]
            rows += 1
    for side in range(2 * situation[TEAMS]):
        first, second = situation[STOCK_COUNT + 2 * side], situation[STOCK_COUNT + 2 * side + 1]
        out[rows] = PAIR_COUNTS + (side * 8 + COUNT_BAND[first + 1]) * 8 + COUNT_BAND[second + 1]
        rows += 1
    return rows
