"""Level 8: the whole turn searched, and the best line as the network judges it."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from ai.skipbo import stakes
from ai.skipbo.chain import chain_to_stock, up_to_refill
from ai.skipbo.node import REVEALS, STOCK_PLAYED
from ai.skipbo.planner import Judge, best_choice
from ai.skipbo.situation import side_count, situation_of
from ai.skipbo.turn import Turn
from ai.skipbo.valuation import judge_of
from game.rules.skipbo.model import SkipBoMove, SkipBoView

NODES, _LEAST_NODES = 600, 60


class Plan(NamedTuple):
    moves: list[SkipBoMove]
    stop: int
    wins: bool = False
    """For certain, although the line stops short of the last stock card."""


def experts_line(view: SkipBoView) -> list[SkipBoMove]:
    situation = situation_of(view)
    judge = judge_of(situation, stakes.races(view, situation))
    return plan(view, Turn(situation, node_limit(view)), judge).moves


def plan(
    view: SkipBoView, turn: Turn, judge: Judge, candidates: Callable[[Turn], list[int]] = Turn.stops
) -> Plan:
    """A stock card that can be reached is always among the lines that are judged."""
    missed = [] if turn.having(STOCK_PLAYED) else up_to_refill(view, chain_to_stock(view))
    if missed:
        wins = side_count(turn.situation, 0) == 1
        if not turn.graft(view, missed) or wins:
            return Plan(missed, turn.nodes[0], wins)
    stops = candidates(turn)
    if len(stops) == 1 and turn.nodes[stops[0]] & REVEALS:
        return Plan(turn.builds(view, stops[0]), turn.nodes[stops[0]])
    choice = best_choice(turn, stops, judge)
    return Plan(turn.moves(view, choice.node_index, choice.stop), choice.stop)


def node_limit(view: SkipBoView) -> int:
    """Each stock card starts a new search, so a long turn's later searches get less."""
    this_turn = takewhile(lambda move: move.is_build, reversed(view.history))
    stock_cards = sum(move.from_stock for move in this_turn)
    return max(NODES // (1 + stock_cards), _LEAST_NODES)
