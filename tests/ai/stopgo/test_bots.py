"""What each level of Stop & go + must do, and must not."""

import random

import pytest
from msgspec.structs import replace

from ai.arena.games import play_round
from ai.registry import make_bot
from ai.stopgo import search, tune
from game.match.levels import LEVELS
from game.match.round import Round
from game.rules.stopgo import StopGoState
from tests.ai.stopgo.positions import (
    after,
    position,
    random_states,
    view_of,
    with_hidden_cards_moved,
)
from tests.fixtures.games import new_match, parsed

THINKERS = LEVELS[1:]


@pytest.fixture(autouse=True)
def little_search(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(search, "WORK", 1000)


def turn_of(level: str, state: StopGoState) -> list[str]:
    bot, seat, moves = make_bot("stopgo", level, 0), state.turn, []
    while not state.outcome and state.turn == seat:
        moves.append(str(bot.choose(view_of(state))))
        state = after(state, moves[-1])
    return moves


def played(levels: list[str], deal: int, extras: int = 2) -> Round:
    current = new_match("stopgo", len(levels), {"extras": extras}, deal).round
    bots = [make_bot("stopgo", level, seat) for seat, level in enumerate(levels)]
    assert not any(each.forfeit for each in play_round(current, bots, max_moves=1000))
    return current


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("seats", "extras"), [(2, 4), (6, 2)])
def test_a_table_of_one_level_finishes(level: str, seats: int, extras: int) -> None:
    assert played([level] * seats, 3, extras).outcome


def test_a_seed_reproduces_a_game() -> None:
    assert played(list(LEVELS), 4).to_record() == played(list(LEVELS), 4).to_record()


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_change_nothing(level: str) -> None:
    dice = random.Random(0)
    for state in list(random_states(3, 2, deal=5))[::9]:
        assert turn_of(level, state) == turn_of(level, with_hidden_cards_moved(state, dice))


@pytest.mark.parametrize("level", LEVELS)
def test_unrelated_views_in_any_order_get_legal_moves(level: str) -> None:
    views = [view_of(state) for seats in (2, 5) for state in random_states(seats, 4, deal=6)]
    bot = make_bot("stopgo", level, 0)
    for view in random.Random(0).sample(views, 60):
        assert bot.choose(replace(view, history=(parsed("+r12"),))) in view.legal


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_taken_even_by_a_roundabout_way(level: str) -> None:
    state = position("r11 r12 g12 + + S", "b11", "b12")
    outcome = after(state, *turn_of(level, state)).outcome
    assert outcome and outcome.winners == (0,)


def test_the_beginner_lays_its_longest_run_and_spends_everything() -> None:
    state = position("r9 r10 r11 g11 b12 y12 + S", "r12 g12 b11 y11")
    assert turn_of("beginner", state)[:4] == ["r9", "r10", "r11", "+g11"]
    assert turn_of("beginner", state)[4].startswith("S>")


@pytest.mark.parametrize("level", THINKERS)
def test_a_card_that_only_helps_the_other_is_held_back(level: str) -> None:
    state = position("r5 g12", "r6 r7 r8 r9 r10 r11 r12")
    assert turn_of(level, replace(state, silent=2)) == ["g12", "end"]


@pytest.mark.parametrize("level", THINKERS)
def test_a_plus_is_not_stranded(level: str) -> None:
    state = position("r12 g11 +", "g10 b11", "g12 b12")
    assert turn_of("beginner", state) == ["r12", "end"]
    assert turn_of(level, state) == ["end"]


@pytest.mark.parametrize("level", THINKERS)
def test_an_s_is_not_thrown_away_early(level: str) -> None:
    early = (state for deal in range(1, 9) for state in random_states(2, 2, deal))
    chances = [
        s for s in early if len(s.draw) > 20 and parsed("S>r") in view_of(s).legal and not s.laid
    ]
    assert chances
    assert not any(move[0] == "S" for state in chances for move in turn_of(level, state))


@pytest.mark.parametrize(("weaker", "stronger"), list(zip(LEVELS, THINKERS, strict=False)))
def test_each_level_beats_the_one_below(weaker: str, stronger: str) -> None:
    wins = 0
    for deal in range(1, 7):
        for seat, levels in enumerate(([stronger, weaker], [weaker, stronger])):
            outcome = played(levels, deal).outcome
            wins += bool(outcome and outcome.winners == (seat,))
    assert wins >= 8


def test_tuning_moves_the_weights(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(tune, "DEALS", 6)
    monkeypatch.setattr(tune, "PAIRS", 4)
    assert tune.tune(3, 1, random.Random(0)) != tune.weights_for(3)
