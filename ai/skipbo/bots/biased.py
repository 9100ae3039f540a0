"""Levels 6 and 7, who judge with the expert's network, and each have a weakness."""

import numpy as np

from ai.skipbo import race
from ai.skipbo.bots.expert import plan
from ai.skipbo.node import REFILLED, REVEALS, STOCK_PLAYED, cards_shed, needs_of
from ai.skipbo.planner import Judge, Worth
from ai.skipbo.reach import stocks_of
from ai.skipbo.situation import (
    DISCARDS,
    PASSED_UP,
    PLACES,
    RIVAL,
    Situation,
    note_unseen,
    situation_of,
)
from ai.skipbo.turn import Turn
from ai.skipbo.valuation import judge_of, plenty_to_draw
from game.rules.skipbo.model import DECK, PILES, TOP, WILD, SkipBoMove, SkipBoView

_NODES = 150
EAGERNESS, HOLDING_BACK = 0.34, 0.26
"""In stock cards, for each card built in a turn that then just ends: how much level 6 likes
it, and how much level 7 dislikes it."""


def _uncounted(view: SkipBoView) -> Situation:
    """As if each card were as likely to turn up as in a full deck."""
    situation = situation_of(view)
    note_unseen(situation, [0, *[DECK.count(TOP)] * TOP, DECK.count(WILD)])
    return situation


def guarding_line(view: SkipBoView) -> list[SkipBoMove]:
    """Level 6 watches the rivals' stock cards, but not their discards or what they passed up."""
    situation = _uncounted(view)
    situation[PASSED_UP] = 0
    situation[DISCARDS + RIVAL * PILES :] = [0] * ((PLACES - RIVAL) * PILES)
    return plan(view, Turn(situation, _NODES), _leaning(situation, EAGERNESS), _guarded).moves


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


def holding_back_line(view: SkipBoView) -> list[SkipBoMove]:
    situation = _uncounted(view)
    judge = _leaning(situation, -HOLDING_BACK * plenty_to_draw(situation))
    return plan(view, Turn(situation, _NODES), judge).moves


def _leaning(situation: Situation, liking: float) -> Judge:
    judge, per_card = judge_of(situation), liking * race.standing(situation, 0)[2]

    def biased(nodes: list[int]) -> Worth:
        batch = np.array(nodes)
        idle_builds = cards_shed(situation, batch) * (batch & REVEALS == 0)
        worth: Worth = judge(nodes) + per_card * idle_builds
        return worth

    return biased
