"""The bit-set model against the real rules."""

import random

import pytest

from ai.stopgo.bits import BIT_OF, NUMBERS, pack
from ai.stopgo.playout import Style, play_out
from ai.stopgo.position import Position, World
from ai.stopgo.search import style
from ai.stopgo.turns import Turn, going_out, turns
from ai.stopgo.weights import CASUAL, GREEDY, weights_for
from game.rules.stopgo import STOPGO, StopGoState
from game.rules.stopgo.model import END
from tests.ai.stopgo.positions import after, position, random_states, view_of
from tests.fixtures.games import spelled

TABLES = [(2, 2), (2, 4), (3, 4), (4, 2), (6, 2), (6, 4)]


def finish_turn(state: StopGoState, spent: int, stops: int) -> StopGoState:
    """Makes the turn under the real rules; fails if no legal turn has this effect."""
    known = Position.of(view_of(state))
    (turn,) = (each for each in turns(known) if (each.spent, each.stops) == (spent, stops))
    return after(state, *turn.moves(known))


def refereed_playout(state: StopGoState, dice: random.Random) -> StopGoState:
    """Plays out in bits and, turn by turn, under the real rules. Returns the real end."""
    known = Position.of(view_of(state))
    world = World(list(map(pack, state.hands)), [BIT_OF[card] for card in reversed(state.draw)])
    first = dice.choice(turns(known))
    state = finish_turn(state, first.spent, first.stops)

    def refereed(seat: int) -> Style:
        real = style(dice.choice([weights_for(known.seats), CASUAL, (GREEDY, GREEDY)]))

        def choose(hand: int, need: int, blocked: int, must_lay: bool) -> tuple[int, int]:
            nonlocal state
            while state.turn != seat or pack(state.hands[seat]) != hand or not asked(state):
                assert STOPGO.legal(state) == (END,), "a turn with a choice was skipped"
                state = after(state, "end")
            now = Position.of(view_of(state))
            assert (need, blocked) == (now.need, now.blocked)
            assert must_lay == (state.silent >= known.seats)
            spent, stops = real[not state.draw](hand, need, blocked, must_lay)
            assert (spent == hand) == bool(going_out(now, turns(now)))
            state = finish_turn(state, spent, stops)
            return spent, stops

        return choose, choose

    def asked(state: StopGoState) -> bool:
        now = Position.of(view_of(state))
        return bool(now.hand & now.need) or "S" in state.hands[state.turn]

    styles = [refereed(seat) for seat in range(known.seats)]
    shares = play_out(known, world, first.spent, first.stops, styles)
    assert state.outcome
    assert shares == [won / len(state.outcome.winners) for won in state.outcome.points]
    return state


@pytest.mark.parametrize(("seats", "extras"), TABLES)
def test_playouts_follow_the_real_rules(seats: int, extras: int) -> None:
    dice = random.Random(0)
    for deal in range(1, 4):
        for state in list(random_states(seats, extras, deal))[::35]:
            refereed_playout(state, dice)


def test_playouts_end_blocked_as_the_rules_do() -> None:
    state = position("r11 + S", "r12 + S")
    outcomes = [refereed_playout(state, random.Random(seed)).outcome for seed in range(20)]
    assert all(outcome and outcome.blocked for outcome in outcomes)
    assert {len(outcome.winners) for outcome in outcomes if outcome} == {1, 2}


@pytest.mark.parametrize(("seats", "extras"), TABLES)
def test_listed_turns_are_legal_and_begin_with_every_legal_move(seats: int, extras: int) -> None:
    for state in random_states(seats, extras, deal=7):
        known = Position.of(view_of(state))
        options = turns(known)
        assert {turn.moves(known)[0] for turn in options} == set(STOPGO.legal(state))
        for turn in options[:: len(options) // 5 + 1]:
            assert Turn.of(turn.moves(known)) == turn
            ended = after(state, *turn.moves(known))
            assert ended.outcome or ended.turn != state.turn
            if turn.lays:
                assert pack(ended.hands[state.turn]) == known.hand - turn.spent


@pytest.mark.parametrize(("seats", "extras"), TABLES)
def test_a_position_foresees_its_next_view(seats: int, extras: int) -> None:
    for state in random_states(seats, extras, deal=8):
        for move in set(STOPGO.legal(state)) - {END}:
            foreseen = Position.of(view_of(state)).after(move)
            assert foreseen == Position.of(view_of(after(state, move)))


def test_a_sampled_world_deals_exactly_the_hidden_cards() -> None:
    for state in list(random_states(3, 4, deal=9))[::10]:
        world = Position.of(view_of(state)).sample(random.Random(0))
        assert sum(world.hands) + sum(world.draw) == sum(map(pack, (*state.hands, state.draw)))
        assert world.hands[state.turn] == pack(state.hands[state.turn])
        assert len(world.draw) == len(state.draw)


def test_a_run_is_split_to_spend_a_second_plus() -> None:
    state = position("r11 r12 g12 + +", "b12")
    known = Position.of(view_of(state))
    out = going_out(known, turns(known))
    assert out and out.spent & NUMBERS == pack(["r11", "r12", "g12"])
    assert spelled(out.moves(known)) == ["r11", "+g12", "+r12"]


def test_any_part_of_a_run_can_be_laid() -> None:
    known = Position.of(view_of(position("r7 r8 r9 r10 r11", "r12")))
    assert [len(turn.lays) for turn in turns(known)] == [0, 1, 2, 3, 4, 5]
