"""What every level of Stop & go + must do, and must not."""

import random

import pytest
from msgspec.structs import replace

from ai.arena.games import play_round
from ai.stopgo.bots import make_bot
from game.rules.stopgo import STOPGO
from tests.ai.stopgo.positions import (
    TABLES,
    after,
    position,
    random_states,
    turn_of,
    view_of,
    with_hidden_cards_moved,
)
from tests.fixtures.games import new_match, parsed
from tests.tools.stopgo_pace import turns_of

LEVEL_NUMBERS = range(1, 9)


def played(level_numbers, deal, extras=2, must_lay=True):
    current = new_match(
        "stopgo", len(level_numbers), {"extras": extras, "must_lay": must_lay}, deal
    ).round
    bots = [make_bot(level_number, seat) for seat, level_number in enumerate(level_numbers)]
    assert not any(each.forfeit for each in play_round(current, bots, max_moves=1000))
    return current


@pytest.mark.parametrize("level_number", LEVEL_NUMBERS)
def test_a_table_of_one_level_finishes(level_number):
    for seats, extras, must_lay in TABLES:
        assert played([level_number] * seats, 3, extras, must_lay).outcome


def test_four_experts_keep_a_round_short_under_always_lay():
    assert sum(turns_of(8, 4, deal, "always_lay")[0] for deal in range(1, 21)) <= 20 * 50


def test_a_seed_reproduces_a_game():
    assert played([1, 3, 5, 8], 4).to_record() == played([1, 3, 5, 8], 4).to_record()


def hidden_cards_show(view):
    """Whether rearranging the hidden cards ever changes the view, which is all that a bot gets."""
    dice = random.Random(0)
    return any(
        view(state, state.turn) != view(with_hidden_cards_moved(state, dice), state.turn)
        for seats, extras, must_lay in TABLES
        for state in random_states(seats, extras, 5, must_lay)
    )


def test_rearranging_hidden_cards_leaves_the_view_equal():
    assert not hidden_cards_show(STOPGO.view)


@pytest.mark.parametrize(
    "leaked",
    [lambda state: state.draw[:1], lambda state: state.hands[state.turn - 1][:1]],
    ids=["from the draw pile", "from a hand"],
)
def test_one_leaked_card_would_be_noticed(leaked):
    assert hidden_cards_show(
        lambda state, seat: replace(STOPGO.view(state, seat), spent=state.spent + leaked(state))
    )


@pytest.mark.parametrize("level_number", LEVEL_NUMBERS)
def test_unrelated_views_in_any_order_get_legal_moves(level_number):
    views = [
        view_of(state)
        for seats, extras, must_lay in TABLES
        for state in random_states(seats, extras, 6, must_lay)
    ]
    bot = make_bot(level_number, 0)
    for view in random.Random(0).sample(views, 60):
        assert bot.choose(replace(view, history=(parsed("+r12"),))) in view.legal


@pytest.mark.parametrize("level_number", LEVEL_NUMBERS)
def test_a_win_is_taken_even_by_a_roundabout_way(level_number):
    state = position("r11 r12 g12 + + S", "b11", "b12")
    outcome = after(state, *turn_of(level_number, state)).outcome
    assert outcome and outcome.winners == (0,)


@pytest.mark.parametrize("level_number", LEVEL_NUMBERS[4:])
def test_a_card_that_only_helps_the_other_is_held_back(level_number):
    state = position("r5 g12", "r6 r7 r8 r9 r10 r11 r12", must_lay=True)
    assert turn_of(level_number, state) == ["g12", "end"]


@pytest.mark.parametrize("level_number", LEVEL_NUMBERS[4:])
def test_a_plus_is_not_stranded(level_number):
    state = position("r12 g11 +", "g10 b11", "g12 b12")
    assert turn_of(1, state) == ["r12", "end"]
    assert turn_of(level_number, state) == ["end"]


@pytest.mark.parametrize("level_number", LEVEL_NUMBERS[3:])
def test_each_level_beats_the_one_three_below(level_number):
    """Neighbours are too close for a few games; the arena measures those."""
    wins = 0
    for deal in range(1, 11):
        for seat, level_numbers in enumerate(
            ([level_number, level_number - 3], [level_number - 3, level_number])
        ):
            wins += played(level_numbers, deal).outcome.winners == (seat,)
    assert wins >= 14
