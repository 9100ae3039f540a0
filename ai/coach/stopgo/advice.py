"""The best turn, and the price of another, from the mover's view alone."""

import math
import random
import statistics

from ai.coach.evaluator import Line, Loss, difference
from ai.stopgo import search
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, going_out, turns
from game.rules.stopgo.model import END, StopGoView

WORK = 8000
STANDARD_ERRORS = 2.5
MODEL_ERROR = 0.04
"""Playouts follow rules of thumb, so however many there are, a smaller difference says little."""


def best_line(view: StopGoView, seed: int) -> Line:
    position = Position.of(view)
    return _best_turn(position, seed).moves(position)


def loss(view: StopGoView, played: Line, best: Line) -> Loss:
    position = Position.of(view)
    chosen, better = _completed(position, played), Turn.of(best)
    if (chosen.spent, chosen.stops) == (better.spent, better.stops):
        return Loss(0.0, 0.0)
    if position.nothing_hidden:
        ending = Ending(position)
        return Loss(ending.value(better) - ending.value(chosen), 0.0)
    # Not the worlds that picked the best turn: those flatter it.
    rng = random.Random(f"loss/{position}")
    worlds = [position.sample(rng) for _ in range(search.playouts_for(position, WORK))]
    good, actual = (search.shares(position, turn, worlds) for turn in (better, chosen))
    gaps = difference(good, actual)
    mean = statistics.fmean(gaps)
    if better.spent == position.hand:  # no estimate is needed to know that a win was passed up
        return Loss(mean, 0.0)
    error = math.sqrt(statistics.fmean((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1))
    return Loss(mean, max(STANDARD_ERRORS * error, MODEL_ERROR))


def _best_turn(position: Position, seed: int) -> Turn:
    options = turns(position)
    return going_out(position, options) or search.best_turn(position, options, random.Random(seed))


def _completed(position: Position, played: Line) -> Turn:
    turn = Turn.of(played)
    if played[-1] == END or turn.ends_round(position):
        return turn
    for move in played:
        position = position.after(move)
    return Turn.of((*played, *_best_turn(position, 0).lays))
