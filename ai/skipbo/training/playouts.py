"""Plays lines to the end on the fast rules, to check the coach. It knows no house rule."""

import random
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from ai.skipbo import network
from ai.skipbo.sampling import Sampler
from ai.skipbo.simulation import Moves, Run
from ai.skipbo.situation import code_of, situation_of
from ai.skipbo.training import engine, evaluator
from game.match.rollouts import Values
from game.rules.skipbo.model import DECK, PILES, SkipBoState, SkipBoView


def game_of(state: SkipBoState) -> engine.Game:
    seats = len(state.seats)
    game = np.zeros((engine.ROWS, state.decks * len(DECK) + 1), np.int64)
    piles: dict[int, Sequence[int]] = {engine.DRAW: state.draw[::-1]}
    piles |= {engine.COMPLETED: state.completed, **dict(enumerate(state.builds, engine.BUILD))}
    for number, seat in enumerate(state.seats):
        piles[engine.HAND + number] = sorted(seat.hand, key=code_of)
        piles[engine.STOCK + number] = seat.stock
        piles |= enumerate(seat.discards, engine.DISCARD + number * PILES)
    for row, cards in piles.items():
        game[row, : 1 + len(cards)] = len(cards), *map(code_of, cards)
    sides = seats // 2 if state.teams else seats
    facts = seats, sides, state.turn, state.passes, state.built, state.stalled
    game[engine.FACTS, : engine.WINNERS] = facts
    return game


@cache
def _compiled() -> Any:
    from ai.skipbo.training import compiled  # slow, and needs Numba

    return compiled.play_to_the_end


def to_the_end(view: SkipBoView, lines: Sequence[Moves], seeds: Sequence[str]) -> Values:
    """The mover's share of the win, less the luck of the cards turned up after the line."""
    judge, work = network.shipped(network.name_for(situation_of(view))), evaluator.new_workspace()

    def result(line: Moves, seed: str, state: SkipBoState) -> float:
        run = Run(state, (), dice := random.Random(seed), laps_left=0)
        run.play(line, view.seat)
        if run.value is not None:
            return run.value
        return float(_compiled()(judge, work, game_of(run.state), view.seat, dice.getrandbits(31)))

    states = Sampler(view).states(seeds)
    return [[result(line, *each) for each in zip(seeds, states, strict=True)] for line in lines]
