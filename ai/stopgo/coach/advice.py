"""The best turn, and the price of another, from the mover's view alone."""

from collections.abc import Hashable
from functools import lru_cache

from ai.coach.evaluator import MOST_CHOICES, Choice, Moves
from ai.odds import chance_of
from ai.stopgo import odds
from ai.stopgo.bits import LANES, cards_after
from ai.stopgo.bots.styles import EXPERT
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, turns
from game.rules.stopgo.model import END, StopGoView

MODEL_ERROR = 0.04
"""The network only estimates, so a smaller difference says little."""


def choices(view: StopGoView) -> list[Choice]:
    return list(_choices(Position.of(view)))


@lru_cache(maxsize=1)
def _choices(position: Position) -> tuple[Choice, ...]:
    best, options = EXPERT.turn(position), turns(position)
    options.sort(key=odds.worth(position, options).__getitem__, reverse=True)  # breaks exact ties
    first, *others = _priced(position, [best, *options])
    others = [
        each._replace(chance=min(each.chance, first.chance))
        for each in sorted(others, key=lambda each: -each.chance)
        if each.result != first.result
    ]
    ranked = [first, *others]
    ideas = [_idea(position, Turn.of(each.moves)) for each in ranked]
    fresh_first = sorted(range(len(ranked)), key=lambda rank: ideas[rank] in ideas[:rank])
    return tuple(ranked[rank] for rank in sorted(fresh_first[:MOST_CHOICES]))


def _idea(position: Position, turn: Turn) -> Hashable:
    """Equal for turns that differ only in where an S goes, or in how many safe cards they lay."""
    colours = [bool(turn.spent & lane) for lane in LANES]
    return *colours, cards_after(turn.spent) & position.unseen, bool(turn.stops)


def choice(view: StopGoView, played: Moves) -> Choice:
    position = Position.of(view)
    return _priced(position, [_completed(position, played)])[0]


def noise(view: StopGoView, best: Choice, played: Choice) -> float:
    """No estimate is needed in a solved ending, or to know that a win was passed up."""
    position = Position.of(view)
    exact = position.nothing_hidden or Turn.of(best.moves).spent == position.hand
    return 0.0 if exact else MODEL_ERROR


def _priced(position: Position, options: list[Turn]) -> list[Choice]:
    if position.nothing_hidden:
        chances = list(map(Ending(position).value, options))
    else:
        worth = odds.worth(position, options)
        chances = [chance_of(worth[turn]) for turn in options]
    return [
        Choice(turn.moves(position), float(chance), (turn.spent, turn.stops))
        for turn, chance in zip(options, chances, strict=True)
    ]


def _completed(position: Position, played: Moves) -> Turn:
    turn = Turn.of(played)
    if played[-1] == END or turn.ends_round(position):
        return turn
    for move in played:
        position = position.after(move)
    return Turn.of((*played, *EXPERT.turn(position).lays))
