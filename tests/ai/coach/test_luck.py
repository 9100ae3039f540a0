"""Luck has the sign that a player would give it, and is zero over all the cards that could come."""

import random
import statistics
from collections import Counter

import pytest
from msgspec.structs import replace

from ai.coach.evaluator import evaluator_for
from ai.skipbo.coach import chances_and_luck as skipbo_luck
from game.match.round import Step
from game.rules.protocol import AnyRules, State
from game.rules.skipbo import SKIPBO, SkipBoState
from game.rules.skipbo.model import WILD, Seat
from game.rules.stopgo import STOPGO
from tests.ai.stopgo.positions import position
from tests.fixtures.games import parsed, sample


def luck_of(rules: AnyRules, state: State, text: str, seat: int) -> float:
    move = parsed(text)
    following, events = rules.apply(state, move, tuple)
    step = Step(state, move, events, following, ())
    return evaluator_for(rules.name).luck(step, (move,))[seat]


def test_a_wild_under_the_stock_card_is_lucky_and_a_far_number_is_not() -> None:
    lucks = []
    for under, elsewhere in ((WILD, 9), (9, WILD)):
        seats = (Seat((under, 1), (5, 5, 6, 7, 12)), Seat((elsewhere, 4)))
        lucks.append(luck_of(SKIPBO, SkipBoState(seats, (WILD, 9) * 5, turn=0), "s>b1", seat=0))
    assert lucks[0] > 0.05
    assert lucks[1] == pytest.approx(-lucks[0])


def test_drawing_the_card_that_goes_out_is_lucky_and_any_other_is_not() -> None:
    lucks = []
    for draw in (("r11", "g12"), ("g12", "r11")):
        state = position("g11 y12", "r12", draw=draw, laid=True)
        lucks.append(luck_of(STOPGO, state, "end", seat=1))
    assert lucks[0] > 0.05 and lucks[1] < -0.05
    assert statistics.fmean(lucks) == pytest.approx(0, abs=0.05)


def test_other_draws_come_from_the_shuffled_cards_once_there_was_a_shuffle() -> None:
    steps = [step for step in sample("skipbo-reshuffle").round.steps if step.shuffles]
    changed = 0
    for step in steps:
        after, seat = step.after, step.after.turn
        available = Counter(after.draw + after.seats[seat].hand)
        for other in skipbo_luck.alternatives(step, random.Random(0)):
            assert not Counter(other.seats[seat].hand) - available
            assert replace(other, seats=after.seats) == after
            changed += sorted(other.seats[seat].hand) != sorted(after.seats[seat].hand)
    assert changed
