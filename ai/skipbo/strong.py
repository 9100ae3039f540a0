"""The player with the expert's judgement and less attention."""

from ai.skipbo.node import REFILLED, STOCK_PLAYED
from ai.skipbo.planner import Effort, best_choice
from ai.skipbo.situation import DISCARDS, PASSED_UP, PLACES, RIVAL, situation_of
from ai.skipbo.turn import Turn
from game.rules.skipbo.model import PILES, SkipBoMove, SkipBoView

EFFORT = Effort(nodes=150, finalists=14)
FORESIGHT = 1
"""How many builds it looks ahead, except along a chain to a stock card or a fresh hand."""


def strong_line(view: SkipBoView) -> list[SkipBoMove]:
    """It watches the rivals' stock cards, but neither their discards nor what they passed up."""
    situation = situation_of(view)
    situation[PASSED_UP] = 0
    situation[DISCARDS + RIVAL * PILES :] = [0] * ((PLACES - RIVAL) * PILES)
    turn = Turn(situation, EFFORT.nodes)
    to_stock = [index for index, node in enumerate(turn.nodes) if node & STOCK_PLAYED]
    if len(to_stock) == 1:
        return turn.builds(view, to_stock[0])
    near = [
        index
        for index, node in enumerate(turn.nodes)
        if node & REFILLED or turn.depth(index) <= FORESIGHT
    ]
    choice = best_choice(turn, to_stock or near, EFFORT.finalists)
    return turn.moves(view, choice.node_index, choice.stop)
