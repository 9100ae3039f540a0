"""The best turn, and the price of another, from the mover's view alone."""

from ai.coach.evaluator import Line, Loss
from ai.stopgo import odds
from ai.stopgo.position import Position
from ai.stopgo.rungs import CHAMPION
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn
from game.rules.stopgo.model import END, StopGoView

MODEL_ERROR = 0.04
"""The network only estimates, so a smaller difference says little."""


def best_line(view: StopGoView, seed: int) -> Line:
    position = Position.of(view)
    return CHAMPION.turn(position).moves(position)


def loss(view: StopGoView, played: Line, best: Line) -> Loss:
    position = Position.of(view)
    chosen, better = _completed(position, played), Turn.of(best)
    if (chosen.spent, chosen.stops) == (better.spent, better.stops):
        return Loss(0.0, 0.0)
    if position.nothing_hidden:
        ending = Ending(position)
        return Loss(ending.value(better) - ending.value(chosen), 0.0)
    worth = odds.worth(position, (better, chosen))
    gap = odds.chance(worth[better]) - odds.chance(worth[chosen])
    # No estimate is needed to know that a win was passed up.
    return Loss(gap, 0.0 if better.spent == position.hand else MODEL_ERROR)


def _completed(position: Position, played: Line) -> Turn:
    turn = Turn.of(played)
    if played[-1] == END or turn.ends_round(position):
        return turn
    for move in played:
        position = position.after(move)
    return Turn.of((*played, *CHAMPION.turn(position).lays))
