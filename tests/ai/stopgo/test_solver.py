"""The solver against a plain minimax over the real rules."""

import random
from collections import Counter

import pytest

from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import turns
from game.rules.stopgo import STOPGO, StopGoState
from tests.ai.stopgo.positions import after, minimax, position, view_of


def small_ending(dice: random.Random, must_lay: bool) -> StopGoState:
    cards = [f"{c}{12 - depth}" for c in "rygb" for depth in range(dice.randint(0, 3))]
    cards += ["S"] * dice.randint(0, 2) + ["+"] * dice.randint(0, 2)
    dice.shuffle(cards)
    if len(cards) < 5:
        return small_ending(dice, must_lay)
    cut = len(cards) // 2
    return position(
        " ".join(cards[:cut]), " ".join(cards[cut:]), silent=dice.randint(0, 2), must_lay=must_lay
    )


@pytest.mark.parametrize("must_lay", [False, True])
def test_every_turn_is_valued_as_minimax_values_it(must_lay: bool) -> None:
    dice, values = random.Random(1), Counter[float]()
    for _ in range(40):
        state = small_ending(dice, must_lay)
        while not state.outcome:
            known = Position.of(view_of(state))
            ending = Ending(known)
            for turn in turns(known):
                share = minimax(after(state, *turn.moves(known)))
                assert ending.value(turn) == (1 - share if state.turn else share), (state, turn)
                values[share] += 1
            best = max(map(ending.value, turns(known)))
            assert best == (1 - minimax(state) if state.turn else minimax(state))
            state = after(state, dice.choice(STOPGO.legal(state)))
        minimax.cache_clear()
    assert min(values[0.0], values[0.5], values[1.0]) > 10
