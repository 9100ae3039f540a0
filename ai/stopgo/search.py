"""The expert: compares turns by playing sampled deals of the unseen cards to the end."""

import math
import operator
import random
from collections.abc import Sequence
from functools import cache

from ai.stopgo import forecast
from ai.stopgo.bits import GUARDS, size
from ai.stopgo.playout import Forecast, Style, play_out
from ai.stopgo.policy import Policy, Weights
from ai.stopgo.position import Position, World
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn
from ai.stopgo.weights import weights_for

CANDIDATES = 6
WORK = 9000
"""Playouts times the cards still to be laid. Counting work, not time, lets a seed repeat a game."""
STAGES = 3
PROOF = 1.3
"""By how many standard errors a turn must beat the one that the rules of thumb prefer."""


@cache
def _policies(weights: tuple[Weights, Weights]) -> tuple[Policy, Policy]:
    return Policy(weights[0]), Policy(weights[1])


def style(weights: tuple[Weights, Weights]) -> Style:
    drawing, ending = _policies(weights)
    return drawing.choose, ending.choose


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


def forecast_for(seats: int) -> Forecast | None:
    return forecast.chance if seats == 2 else None


def shares(position: Position, turn: Turn, worlds: Sequence[World]) -> list[float]:
    """The mover's share of the win in each world, after this turn."""
    styles = [style(weights_for(position.seats))] * position.seats
    guess = forecast_for(position.seats)
    return [
        play_out(position, world, turn.spent, turn.stops, styles, guess)[position.seat]
        for world in worlds
    ]


def playouts_for(position: Position, work: int) -> int:
    """How many playouts this much work buys: each costs about as much as it has cards to go."""
    if position.seats == 2:
        return 2 * work // (position.draw_count + 12)
    return work // ((GUARDS - position.need).bit_count() + 4)


def best_turn(position: Position, options: Sequence[Turn], rng: random.Random) -> Turn:
    order = ranked(position, options)
    if position.nothing_hidden:
        return solved_turn(Ending(position), order)
    return _by_playouts(position, order[:CANDIDATES], playouts_for(position, WORK), rng)


def solved_turn(ending: Ending, order: Sequence[Turn]) -> Turn:
    """The briskest win; failing that, the first in `order` that does as well as any."""
    if wins := [turn for turn in order if ending.wins(turn)]:
        return max(wins, key=lambda turn: size(turn.spent))
    return max(order, key=ending.value)


def _by_playouts(
    position: Position, candidates: Sequence[Turn], playouts: int, rng: random.Random
) -> Turn:
    """The challengers meet the favourite in the same worlds, and the worse half drops out."""
    favourite = candidates[0]
    leads: dict[Turn, list[float]] = {turn: [] for turn in candidates[1:]}
    for _ in range(STAGES):
        if not leads:
            break
        worlds = [position.sample(rng) for _ in range(playouts // STAGES // (len(leads) + 1))]
        par = shares(position, favourite, worlds)
        for turn, lead in leads.items():
            lead += map(operator.sub, shares(position, turn, worlds), par)
        hopeful = [turn for turn, lead in leads.items() if sum(lead) >= 0]
        hopeful.sort(key=lambda turn: -sum(leads[turn]))
        leads = {turn: leads[turn] for turn in hopeful[: (len(leads) + 1) // 2]}
    for turn, lead in leads.items():
        if sum(lead) > PROOF * math.hypot(*lead):
            return turn
    return favourite
