"""The rulings of Stop & go +, each in the smallest position that shows it."""

from typing import Any

import pytest
from msgspec.structs import replace

from game.rules.errors import IllegalMove, Refusal
from game.rules.protocol import Outcome
from game.rules.stopgo import STOPGO, StopGoState
from tests.fixtures.games import new_match, parsed, spelled


def position(hand: str, other: str = "b9", **fields: Any) -> StopGoState:
    hands = (tuple(hand.split()), tuple(other.split()))
    return StopGoState(**{"hands": hands, "draw": (), "turn": 0, **fields})


def played(state: StopGoState, moves: str) -> StopGoState:
    for move in moves.split():
        state, _ = STOPGO.apply(state, parsed(move), list)
    return state


def legal(state: StopGoState) -> set[str]:
    return set(spelled(STOPGO.legal(state)))


def test_after_a_silent_round_a_number_card_must_be_laid() -> None:
    assert legal(position("r1 g5", silent=1)) == {"r1", "end"}
    assert legal(position("r1 g5", silent=2)) == {"r1"}


def test_an_s_alone_never_forces_a_move() -> None:
    assert legal(position("S g5", piles=(3, 0, 0, 0), silent=2)) == {"S>r", "end"}


def test_an_s_satisfies_the_duty_to_lay() -> None:
    state = position("S g1", piles=(3, 0, 0, 0), silent=2)
    assert legal(state) == {"g1", "S>r"}
    assert legal(played(state, "S>r")) == {"g1", "end"}


def test_each_change_of_colour_takes_a_plus_even_back_again() -> None:
    state = played(position("r1 r2 g1 + y9"), "r1")
    assert legal(state) == {"r2", "+g1", "end"}
    assert legal(played(state, "+g1")) == {"end"}


def test_an_s_needs_an_open_unstopped_pile() -> None:
    state = position("S y9", piles=(0, 4, 12, 2), stops=(None, None, None, 1))
    assert legal(state) == {"S>y", "end"}


def test_an_s_stops_everyone_until_its_owners_next_turn() -> None:
    state = played(position("S r2 y9", "g2 r9", piles=(1, 0, 1, 0)), "S>r")
    assert legal(state) == {"end"}
    assert played(state, "end").stops[0] == 0
    state = played(state, "end end")
    assert (state.spent, legal(state)) == (("S",), {"r2", "end"})


def test_laying_nothing_costs_a_card_and_is_silent_only_without_one() -> None:
    state = played(position("r5", draw=("g7",)), "end")
    assert (state.hands[0], state.silent) == (("r5", "g7"), 0)
    assert played(state, "end").silent == 1


def test_a_stranded_plus_keeps_its_holder_in_and_the_round_can_block() -> None:
    state = played(position("b12 +", "S", piles=(12, 12, 12, 11)), "b12")
    assert state.outcome == Outcome((0, 1), True, (1, 1))


def test_going_out_on_an_s_wins() -> None:
    assert played(position("S", piles=(1, 0, 0, 0)), "S>r").outcome == Outcome((0,), False, (1, 0))


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("r3", "needs the red 1"),
        ("y1", "not in the hand"),
        ("+g1", "Lay a number card first"),
        ("r1 g1", "takes a +"),
        ("r1 +r2", "only for changing"),
        ("S>r", "opened and not yet closed"),
        ("r1 S>r r2", "stopped"),
    ],
)
def test_a_refusal_says_why(moves: str, reason: str) -> None:
    with pytest.raises(IllegalMove) as refused:
        played(position("r1 r2 r3 g1 + S"), moves)
    assert reason in str(refused.value)


def test_extras_are_two_or_four() -> None:
    assert len(new_match("stopgo", 2, {"extras": 4}).round.deck) == 56
    with pytest.raises(Refusal, match="2 or 4"):
        new_match("stopgo", 2, {"extras": 3})


@pytest.mark.parametrize(
    ("key", "value"),
    [("seat", -1), ("piles", {}), ("stops", {"r": 9}), ("draw_count", 0), ("legal", ())],
)
def test_an_impossible_view_is_refused_by_its_key(key: str, value: Any) -> None:
    with pytest.raises(Refusal, match=f"“{key}”"):
        STOPGO.check_view(replace(new_match("stopgo").round.view(), **{key: value}))
