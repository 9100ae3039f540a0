"""The bit-set model against the real rules."""

import pytest

from ai.stopgo.bits import NUMBERS, pack
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn, going_out, turns
from game.rules.stopgo import STOPGO
from game.rules.stopgo.model import END
from tests.ai.stopgo.positions import TABLES, after, position, random_states, view_of
from tests.fixtures.games import spelled


@pytest.mark.parametrize(("seats", "extras", "must_lay"), TABLES)
def test_listed_turns_are_legal_and_begin_with_every_legal_move(seats, extras, must_lay) -> None:
    laid = 0
    for state in random_states(seats, extras, 7, must_lay):
        known = Position.of(view_of(state))
        options = turns(known)
        assert {turn.moves(known)[0] for turn in options} == set(STOPGO.legal(state))
        for turn in options[:: len(options) // 5 + 1]:
            assert Turn.of(turn.moves(known)) == turn
            ended = after(state, *turn.moves(known))
            assert ended.outcome or ended.turn != state.turn
            if turn.lays:
                assert pack(ended.hands[state.turn]) == known.hand - turn.spent
                laid += 1
    assert laid


@pytest.mark.parametrize(("seats", "extras", "must_lay"), TABLES)
def test_a_position_foresees_its_next_view(seats, extras, must_lay) -> None:
    for state in random_states(seats, extras, 8, must_lay):
        for move in set(STOPGO.legal(state)) - {END}:
            foreseen = Position.of(view_of(state)).after(move)
            assert foreseen == Position.of(view_of(after(state, move)))


def test_the_unseen_cards_are_exactly_the_hidden_ones() -> None:
    for state in random_states(3, 4, deal=9):
        known = Position.of(view_of(state))
        assert known.hand + known.unseen == sum(map(pack, (*state.hands, state.draw)))


def test_a_run_is_split_to_spend_a_second_plus() -> None:
    state = position("r11 r12 g12 + +", "b12")
    known = Position.of(view_of(state))
    out = going_out(known, turns(known))
    assert out and out.spent & NUMBERS == pack(["r11", "r12", "g12"])
    assert spelled(out.moves(known)) == ["r11", "+g12", "+r12"]


def test_any_part_of_a_run_can_be_laid() -> None:
    known = Position.of(view_of(position("r7 r8 r9 r10 r11", "r12")))
    assert [len(turn.lays) for turn in turns(known)] == [0, 1, 2, 3, 4, 5]
