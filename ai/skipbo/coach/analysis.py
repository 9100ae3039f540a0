"""The first glance: the network's opinion of a position, where open cards do not decide it.

Every function takes the view of the seat to move and nothing else, so none can use a hidden card,
and the same view always gets the same answer. A *chance* is that of the mover's side winning the
round, 0 to 1, if everybody plays like the expert from there on. A *line* runs up to the next card
revealed (a stock card turned up, a fresh hand) or the end of the turn.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import exp, sqrt
from typing import NamedTuple

from ai.skipbo import network, race
from ai.skipbo.bots import expert
from ai.skipbo.bots.follower import after_build
from ai.skipbo.chain import chain_to_stock
from ai.skipbo.node import STOCK_PLAYED
from ai.skipbo.planner import best_choice
from ai.skipbo.situation import side_count, situation_of
from ai.skipbo.turn import Turn, follow
from ai.skipbo.valuation import chance_from, judge_of, with_certainties
from game.rules.skipbo.model import SkipBoMove, SkipBoView
from game.rules.skipbo.play import sides

_PER_ROOT, _PER_WAIT = 1.75, 1.6
"""Fitted to 600 rounds of three to six experts."""


class Line(NamedTuple):
    moves: tuple[SkipBoMove, ...]
    log_odds: float
    """After the last move, before the card that it reveals is seen."""
    stop: int

    @property
    def chance(self) -> float:
        return chance_from(self.log_odds)


@lru_cache(maxsize=16)
def best_line(view: SkipBoView) -> Line:
    """What the expert plays when only the round counts."""
    situation = situation_of(view)
    turn = Turn(situation, expert.node_limit(view))
    moves, stop, wins = expert.plan(view, turn, judge_of(situation))
    log_odds = with_certainties(situation, [stop], network.log_odds(situation, [stop]))
    return Line(tuple(moves), race.CERTAIN if wins else float(log_odds[0]), stop)


def chance(view: SkipBoView) -> float:
    return best_line(view).chance


def side_chances(view: SkipBoView, own: float) -> tuple[float, ...]:
    """Every side's chance, given the mover's, in the order of the rules' `sides`; they sum to 1."""
    table = sides(view.teams, len(view.players))
    pace = [0.0 if view.seat in side else exp(_threat(view, side, len(table))) for side in table]
    return tuple((1 - own) * each / sum(pace) if each else own for each in pace)


def _threat(view: SkipBoView, side: Sequence[int], count: int) -> float:
    """The rivals share what the mover leaves by this, a log-weight."""
    root = sqrt(sum(view.players[seat].stock_count for seat in side))
    wait = (side[0] - view.seat) % count / count
    return -_PER_ROOT * root - _PER_WAIT * wait / root


def line_chance(view: SkipBoView, moves: Sequence[SkipBoMove]) -> float:
    """The chance after these legal moves, with the expert finishing the line if they stop short.

    It is never above `chance(view)`, and equals it for any beginning of the best line. Raises
    ValueError if the moves run on past the end of a line.
    """
    best = best_line(view)
    if tuple(moves) == best.moves[: len(moves)]:
        return best.chance
    situation = situation_of(view)
    node, finished = follow(view, situation, moves)
    judge = judge_of(situation)
    if best.log_odds >= race.CERTAIN and side_count(situation, 0) == 1:
        only_builds = all(move.is_build for move in moves)
        if node & STOCK_PLAYED or (
            only_builds and chain_to_stock(reduce(after_build, moves, view))
        ):
            return best.chance
        given = 0.0
    else:  # what the judge gave the best line beyond its chance
        given = float(judge([best.stop])[0]) - best.log_odds
    if finished:
        worth = float(judge([node])[0])
    else:
        turn = Turn(situation, expert.node_limit(view), node)
        worth = best_choice(turn, turn.stops(), judge).worth
    return min(best.chance, chance_from(worth - given))
