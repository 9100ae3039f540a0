"""How hard a puzzle is: how rarely aimless play solves it, and how long its solution is."""

import math
from bisect import bisect
from collections.abc import Callable, Hashable
from typing import Any

from game.puzzles.solver import Solver, Turn

Appeal = Callable[[Any, Any], int]
"""How much a move in a position tempts a beginner."""

_BITS_PER_MOVE = 0.4
_GRADES_BEGIN = (2.0, 3.4, 5.0, 6.8)


def _chance_by_luck(solver: Solver, appeal: Appeal) -> float:
    """The chance that random moves, weighted by appeal, solve it against the best defence."""
    goal = solver.goal
    known: dict[Hashable, float] = {}

    def chance(state: Any) -> float:
        if not solver.wins(state) or goal.verdict(state):
            return solver.wins(state)
        if (key := goal.key(state)) not in known:
            if state.turn == goal.seat:
                weights = {move: appeal(state, move) for move in goal.moves(state)}
                won = sum(w * chance(goal.after(state, move)) for move, w in weights.items())
                known[key] = won / sum(weights.values())
            else:
                known[key] = chance(solver.reply(state).end)
        return known[key]

    return chance(goal.start)


def own_turns(solver: Solver) -> list[Turn]:
    """A solution, against the best defence."""
    goal, state, turns = solver.goal, solver.goal.start, []
    while goal.verdict(state) is None:
        if state.turn != goal.seat:
            state = solver.reply(state).end
            continue
        moves = solver.solution(state)
        for move in moves:
            state = goal.after(state, move)
        turns.append(Turn(moves, state))
    return turns


def difficulty(solver: Solver, appeal: Appeal, to_grasp: float) -> float:
    """In bits. `to_grasp` is the thought that the goal takes before any move is tried."""
    moves = sum(len(turn.moves) for turn in own_turns(solver))
    return to_grasp + _BITS_PER_MOVE * moves - math.log2(_chance_by_luck(solver, appeal))


def grade_of(bits: float) -> int:
    return 1 + bisect(_GRADES_BEGIN, bits)
