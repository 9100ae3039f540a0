"""Rungs 6 and 7, who judge with the champion's network, and each have a weakness."""

import numpy as np

from ai.skipbo import race
from ai.skipbo.champion import plan
from ai.skipbo.node import REFILLED, REVEALS, STOCK_PLAYED, cards_shed, needs_of
from ai.skipbo.planner import Worth
from ai.skipbo.reach import stocks_of
from ai.skipbo.situation import DISCARDS, PASSED_UP, PLACES, RIVAL, situation_of
from ai.skipbo.turn import Turn
from ai.skipbo.valuation import judge_of, plenty_to_draw
from game.rules.skipbo.model import PILES, SkipBoMove, SkipBoView

_NODES = 150
HOLDING_BACK = 0.3
"""In stock cards: the sly one's dislike of each card built in a turn that then just ends."""


def guards_line(view: SkipBoView) -> list[SkipBoMove]:
    """The guard watches the rivals' stock cards, but not their discards or what they passed up."""
    situation = situation_of(view)
    situation[PASSED_UP] = 0
    situation[DISCARDS + RIVAL * PILES :] = [0] * ((PLACES - RIVAL) * PILES)
    return plan(view, Turn(situation, _NODES), judge_of(situation), _guarded).moves


def _guarded(turn: Turn) -> list[int]:
    """Its own stock card; else a line that leaves no pile ready for the next player's, at any cost.

    Otherwise it looks one build ahead, or as far as a fresh hand.
    """
    if to_stock := turn.having(STOCK_PLAYED):
        return to_stock
    nodes, stops = turn.nodes, turn.stops()
    wanted = sum({1 << card for card in stocks_of(turn.situation, RIVAL)})
    stops = [index for index in stops if not needs_of(nodes[index]) << 1 & wanted] or stops
    foresight = max(turn.depth(stops[0]), 1)
    return [index for index in stops if nodes[index] & REFILLED or turn.depth(index) <= foresight]


def sly_line(view: SkipBoView) -> list[SkipBoMove]:
    situation = situation_of(view)
    judge = judge_of(situation)
    dislike = HOLDING_BACK * race.standing(situation, 0)[2] * plenty_to_draw(situation)

    def slyly(nodes: list[int]) -> Worth:
        batch = np.array(nodes)
        worth: Worth = judge(nodes) - dislike * cards_shed(situation, batch) * (
            batch & REVEALS == 0
        )
        return worth

    return plan(view, Turn(situation, _NODES), slyly).moves
