"""The expert: compares turns by playing sampled deals of the unseen cards to the end."""

import random
from collections.abc import Sequence
from functools import cache

from ai.stopgo.bits import GUARDS
from ai.stopgo.playout import Style, play_out
from ai.stopgo.policy import Policy, Weights
from ai.stopgo.position import Position, World
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn
from ai.stopgo.weights import weights_for

CANDIDATES = 4
WORK = 4000
"""Playouts times the cards still to be laid. Counting work, not time, lets a seed repeat a game."""
TRUST = 1.0
"""Each place down the rules of thumb's ranking has to be made up by this many won playouts."""


@cache
def _policies(weights: tuple[Weights, Weights]) -> tuple[Policy, Policy]:
    return Policy(weights[0]), Policy(weights[1])


def styles(seats: int) -> list[Style]:
    drawing, ending = _policies(weights_for(seats))
    return [(drawing.choose, ending.choose)] * seats


def ranked(
    position: Position, options: Sequence[Turn], weights: tuple[Weights, Weights] | None = None
) -> list[Turn]:
    """Best first, by the rules of thumb alone."""
    policy = _policies(weights or weights_for(position.seats))[not position.draw_count]
    return sorted(
        options,
        key=lambda turn: (
            -policy.score(position.hand, position.need, turn.spent, turn.stops, position.laid)
        ),
    )


def shares(position: Position, turn: Turn, worlds: Sequence[World]) -> list[float]:
    """The mover's share of the win in each world, after this turn."""
    table = styles(position.seats)
    results = (play_out(position, world, turn.spent, turn.stops, table) for world in worlds)
    return [(position.seat in winners) / len(winners) for winners in results]


def best_turn(position: Position, options: Sequence[Turn], rng: random.Random) -> Turn:
    order = ranked(position, options)
    if position.nothing_hidden:
        ending = Ending(position)
        return next(filter(ending.wins, order), None) or max(order, key=ending.value)
    to_lay = (GUARDS - position.need).bit_count()
    return _by_playouts(position, order[:CANDIDATES], WORK // (to_lay + 4), rng)


def _by_playouts(
    position: Position, candidates: Sequence[Turn], playouts: int, rng: random.Random
) -> Turn:
    """Successive halving: all candidates meet the same worlds, and the worse half drops out."""
    wins = {turn: -TRUST * place for place, turn in enumerate(candidates)}
    stages = (len(wins) - 1).bit_length()
    while len(wins) > 1:
        worlds = [position.sample(rng) for _ in range(max(playouts // stages // len(wins), 1))]
        for turn in wins:
            wins[turn] += sum(shares(position, turn, worlds))
        kept = sorted(wins, key=lambda turn: -wins[turn])[: (len(wins) + 1) // 2]
        wins = {turn: wins[turn] for turn in kept}
    return next(iter(wins))
