"""The expert's opinion of a position, for a coach.

Every function takes the view of the seat to move and nothing else, so none can use a hidden card,
and the same view always gets the same answer. A *chance* is that of the mover's side winning the
round, 0 to 1, if everybody plays like the expert from there on. A *line* runs up to the next card
revealed (a stock card turned up, a fresh hand) or the end of the turn.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from math import exp, sqrt
from typing import NamedTuple

from ai.skipbo import network, race
from ai.skipbo.planner import Effort, best_choice
from ai.skipbo.situation import SIDES, situation_of
from ai.skipbo.turn import Turn, follow
from game.rules.skipbo.model import SkipBoMove, SkipBoView
from game.rules.skipbo.play import sides

EFFORT = Effort(nodes=600, finalists=14)
_LEAST_NODES = 60


class Line(NamedTuple):
    moves: tuple[SkipBoMove, ...]
    chance: float
    """After the last move, before the card that it reveals is seen."""


@lru_cache(maxsize=16)
def best_line(view: SkipBoView) -> Line:
    """What the expert plays."""
    turn = Turn(situation_of(view), _node_limit(view))
    choice = best_choice(turn, range(len(turn.nodes)), EFFORT.finalists)
    moves = turn.moves(view, choice.node_index, choice.stop)
    return Line(tuple(moves), race.chance_of(choice.log_odds))


def _node_limit(view: SkipBoView) -> int:
    """Each stock card starts a new search, so a long turn's later searches get less."""
    this_turn = takewhile(lambda move: move.is_build, reversed(view.history))
    stock_cards = sum(move.from_stock for move in this_turn)
    return max(EFFORT.nodes // (1 + stock_cards), _LEAST_NODES)


def chance(view: SkipBoView) -> float:
    return best_line(view).chance


def side_chances(view: SkipBoView) -> tuple[float, ...]:
    """Every side's chance as the mover sees it, in the order of the rules' `sides`; they sum to 1.

    The rivals share what the mover leaves by their stock counts alone.
    """
    own, situation = chance(view), situation_of(view)
    sharpness = float(network.shipped(network.name_for(situation)).sharpness[situation[SIDES]])
    slope = race.PACE * sharpness
    pace = [
        0.0
        if view.seat in side
        else exp(-slope * sqrt(sum(view.players[seat].stock_count for seat in side)))
        for side in sides(view.teams, len(view.players))
    ]
    return tuple((1 - own) * each / sum(pace) if each else own for each in pace)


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
    if finished:
        log_odds = float(network.log_odds(situation, [node])[0])
    else:
        turn = Turn(situation, _node_limit(view), node)
        log_odds = best_choice(turn, range(len(turn.nodes)), EFFORT.finalists).log_odds
    return min(best.chance, race.chance_of(log_odds))
