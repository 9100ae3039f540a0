"""The rulings of Skip-Bo, each in the smallest position that shows it."""

from typing import Any

import pytest
from msgspec.structs import replace

from game.rules.errors import IllegalMove, Refusal
from game.rules.places import Announced
from game.rules.protocol import Outcome
from game.rules.skipbo import SKIPBO, SkipBoOptions, SkipBoState
from game.rules.skipbo.model import DECK, PASS, Seat
from tests.fixtures.games import new_match, parsed, spelled

ELEVEN_HIGH = (tuple(range(1, 12)), (), (), ())
IDLE = Seat(stock=(9, 9, 9))


def position(mover: Seat, *others: Seat, **fields: Any) -> SkipBoState:
    return SkipBoState(**{"seats": (mover, *(others or [IDLE])), "draw": (), "turn": 0, **fields})


def played(state: SkipBoState, *moves: str) -> SkipBoState:
    for move in moves:
        state, _ = SKIPBO.apply(state, parsed(move), sorted)
    return state


def test_the_deal_skips_full_stocks_and_only_the_first_player_draws() -> None:
    state, _ = SKIPBO.start(SkipBoOptions(stock=(5, 7)), 2, 0, range(len(DECK)))
    assert state.seats[1] == Seat((0, 2, 4, 6, 8, 10, 11), hand=(12, 13, 14, 15, 16))
    assert state.seats[0] == Seat((1, 3, 5, 7, 9))


def test_a_completed_pile_feeds_the_draw_of_the_same_build() -> None:
    state = played(position(Seat((9,), hand=(0,)), builds=ELEVEN_HIGH), "h0>b1")
    assert state.seats[0].hand == (0, 1, 2, 3, 4)
    assert (state.builds[0], state.completed, len(state.draw)) == ((), (), 7)


def test_the_last_discard_draws_nothing() -> None:
    state = played(position(Seat((9,), hand=(0,)), draw=(1,) * 9), "h0>d2")
    assert state.seats[0] == Seat((9,), discards=((), (0,), (), ()))


def test_the_winning_build_draws_nothing_and_scores_the_other_stocks() -> None:
    state = played(position(Seat((1,)), IDLE, IDLE, draw=(5, 5)), "s>b1")
    assert state.draw == (5, 5)
    assert state.outcome == Outcome((0,), False, (55, 0, 0))


def test_a_short_hand_is_not_topped_up_during_the_turn() -> None:
    state = played(position(Seat((9,), hand=(12, 3)), builds=ELEVEN_HIGH), "h12>b1")
    assert (state.seats[0].hand, len(state.completed)) == ((3,), 12)


def test_an_empty_hand_may_pass_even_if_it_could_build() -> None:
    assert {"pass", "s>b1"} <= set(spelled(SKIPBO.legal(position(Seat((9, 1))))))


def test_a_turn_with_a_build_is_not_counted_as_a_pass() -> None:
    assert played(position(Seat((9, 1)), passes=1), "s>b1", "pass").passes == 0


def test_a_standstill_shuffles_the_building_piles_and_a_second_one_blocks() -> None:
    stuck = position(Seat((9, 9)), builds=((1, 2), (), (), ()), passes=1)
    state, events = SKIPBO.apply(stuck, PASS, sorted)
    assert (state.seats[1].hand, state.stalled, state.passes) == ((1, 2), True, 0)
    assert any(isinstance(e, Announced) and "Standstill" in str(e.text) for e in events)
    assert played(replace(stuck, stalled=True), "pass").outcome == Outcome((0,), True, (25, 0))


def test_a_standstill_with_nothing_to_shuffle_blocks_and_a_tie_is_shared() -> None:
    assert played(position(IDLE), "pass", "pass").outcome == Outcome((0, 1), True, (25, 25))


def test_partners_win_only_with_both_stocks_empty() -> None:
    state = played(position(Seat((1,), (7,)), IDLE, Seat((2,)), IDLE, teams=True), "s>b1")
    assert state.outcome is None
    assert played(state, "ps>b1").outcome == Outcome((0, 2), False, (55, 0, 55, 0))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("h3>b1", "This pile needs a 5"),
        ("h4>b1", "not in the hand"),
        ("s>d1", "only go on a building pile"),
        ("d1>d2", "never move between discard piles"),
        ("d2>b1", "That pile is empty"),
        ("ps>b1", "without partners"),
        ("pass", "only with an empty hand"),
    ],
)
def test_a_refusal_says_why(move: str, reason: str) -> None:
    state = position(Seat((9,), (3,), ((8,), (), (), ())), builds=((1, 2, 3, 4), (), (), ()))
    with pytest.raises(IllegalMove, match=reason):
        played(state, move)


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {"stock": 4}),
        (4, {"stock": 31}),
        (5, {"stock": 21}),
        (3, {"stock": [10, 10]}),
        (2, {"teams": True}),
        (5, {"teams": True}),
        (2, {"target": 0}),
        (1, {}),
        (7, {}),
    ],
)
def test_options_out_of_range_are_refused(seats: int, options: dict[str, Any]) -> None:
    with pytest.raises(Refusal):
        new_match("skipbo", seats, options)


@pytest.mark.parametrize(
    ("key", "value"),
    [("seat", 2), ("hand", (1,)), ("build", (12, 0, 0, 0)), ("passes", 2), ("legal", (PASS,))],
)
def test_an_impossible_view_is_refused_by_its_key(key: str, value: Any) -> None:
    with pytest.raises(Refusal, match=f"“{key}”"):
        SKIPBO.check_view(replace(new_match().round.view(), **{key: value}))
