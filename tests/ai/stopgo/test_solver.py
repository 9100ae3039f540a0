"""The solver against a plain minimax over the real rules."""

import random
from collections import Counter

from ai.stopgo import forecast
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import turns
from game.rules.stopgo import STOPGO, StopGoState
from tests.ai.stopgo.positions import after, minimax, position, random_states, view_of


def small_ending(dice: random.Random) -> StopGoState:
    cards = [f"{c}{12 - depth}" for c in "rygb" for depth in range(dice.randint(0, 3))]
    cards += ["S"] * dice.randint(0, 2) + ["+"] * dice.randint(0, 2)
    dice.shuffle(cards)
    if len(cards) < 5:
        return small_ending(dice)
    cut = len(cards) // 2
    return position(" ".join(cards[:cut]), " ".join(cards[cut:]), silent=dice.randint(0, 2))


def test_every_turn_is_valued_as_minimax_values_it() -> None:
    dice, values = random.Random(1), Counter[float]()
    for _ in range(40):
        state = small_ending(dice)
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


def test_the_forecast_mostly_names_the_solvers_winner() -> None:
    right = 0
    for deal in range(1, 41):
        state = next(each for each in random_states(2, 2, deal) if not each.draw)
        known = Position.of(view_of(state))
        wins = any(map(Ending(known).wins, turns(known)))
        right += wins == (forecast.chance(known.hand, sum(known.unseen), known.need) > 0.5)
    assert right >= 30
