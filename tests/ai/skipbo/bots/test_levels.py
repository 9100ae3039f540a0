"""What every level owes a player, and what each is like."""

import random
import subprocess
import sys
from functools import partial

import pytest
from msgspec.structs import replace

from ai import registry
from game.match.levels import LADDER
from game.rules.skipbo import SKIPBO, SkipBoState
from tests.ai.skipbo.positions import (
    HOUSE_RULES,
    SET_UPS,
    five_wilds,
    met_in_play,
    new_round,
    position,
    seat,
    turn_of,
    view_of,
    whole_turn,
)
from tests.fixtures.games import parsed

make_bot = partial(registry.make_bot, "skipbo")
PLANNERS = LADDER[1:]


@pytest.mark.parametrize(("first", "set_up"), list(enumerate(SET_UPS)))
def test_the_levels_finish_a_round_together(first, set_up):
    current = new_round(set_up, 3)
    bots = [make_bot(LADDER[(first - 3 * index) % 8], index) for index in range(current.seats)]
    while not current.outcome:
        assert len(current.steps) < 3000
        current.play(bots[current.turn].choose(current.view()))


@pytest.mark.parametrize("level", LADDER)
def test_unrelated_views_get_legal_moves_and_the_same_ones_again(level):
    views = [view for set_up in SET_UPS for _, view in met_in_play(set_up, 5)]
    views += [replace(view, history=()) for view in views[::4]]
    views += [replace(view, history=(parsed("pd4>d1"), parsed("h1>b1")) * 20) for view in views[:3]]
    random.Random(1).shuffle(views)
    first, second = make_bot(level, 5), make_bot(level, 5)
    for view in views:
        reordered = replace(view, hand=view.hand[::-1], legal=view.legal[::-1])
        assert first.choose(view) == second.choose(reordered) in view.legal


def with_hidden_cards_shuffled(state: SkipBoState, dice: random.Random) -> SkipBoState:
    hidden = list(state.draw)
    for index, each in enumerate(state.seats):
        hidden += each.stock[:-1] + (each.hand if index != state.turn else ())
    dice.shuffle(hidden)

    def dealt(like):
        return tuple(hidden.pop() for _ in like)

    seats = tuple(
        replace(
            each,
            stock=dealt(each.stock[:-1]) + each.stock[-1:],
            hand=each.hand if index == state.turn else dealt(each.hand),
        )
        for index, each in enumerate(state.seats)
    )
    return replace(state, seats=seats, draw=dealt(state.draw))


def assert_hidden_cards_do_not_show(set_up):
    """A bot is handed a view and nothing else, so equal views are all that there is to ask."""
    dice = random.Random(2)
    for state, view in met_in_play(set_up, 20):
        other = with_hidden_cards_shuffled(state, dice)
        assert other != state
        assert SKIPBO.view(other, other.turn, view.history) == view, "a hidden card shows"


@pytest.mark.parametrize("set_up", SET_UPS)
def test_rearranging_hidden_cards_never_changes_the_view(set_up):
    assert_hidden_cards_do_not_show(set_up)


@pytest.mark.parametrize(
    "hidden",
    [
        lambda state: state.draw[:1],
        lambda state: state.seats[state.turn].stock[-2:-1],
        lambda state: state.seats[1 - state.turn].hand[:1],
    ],
    ids=["the next draw", "under the stock card", "the rival's hand"],
)
def test_a_planted_leak_is_caught(monkeypatch, hidden):
    honest = SKIPBO.view

    def leaky(state, seat, history=()):
        view = honest(state, seat, history)
        return replace(view, completed=view.completed + hidden(state))

    next(met_in_play("duel", 1))  # the round is played before the leak
    monkeypatch.setattr(SKIPBO, "view", leaky)
    with pytest.raises(AssertionError, match="a hidden card shows"):
        assert_hidden_cards_do_not_show("duel")


@pytest.mark.parametrize("level", LADDER)
@pytest.mark.parametrize(
    "mover",
    [
        seat(9, hand=(1, 1, 1, 1, 1)),
        seat(9, hand=(0, 0, 0, 0, 1), discards=[(1, 1), (1, 2)]),
        seat(9, hand=(0, 0, 0, 0, 5)),
        seat(9, hand=(), discards=[(1, 1, 1, 1, 1)]),
        seat(3, hand=(1, 7), discards=[(1, *range(12, 1, -1), 1, *range(12, 1, -1))]),
        five_wilds(False).seats[0],
    ],
)
def test_house_rules_are_kept_where_breaking_them_is_tempting(level, mover):
    state = replace(position(mover, seat(2, 1), draw=0), **HOUSE_RULES)
    _, end = whole_turn(make_bot(level, 0), state)  # the rules refuse a forbidden move
    assert end.turn == 1 or end.outcome


@pytest.mark.parametrize("level", LADDER)
def test_a_stock_card_that_fits_is_played(level):
    state = position(seat(4, hand=(1, 7, 7, 9, 11)), seat(5), build=(3, 0, 0, 8))
    assert turn_of(make_bot(level, 0), state)[-1] == "s>b1"


@pytest.mark.parametrize("level", LADDER[3:])
def test_a_winning_chain_through_hand_discards_and_a_wild_is_found(level):
    mover = seat(6, 1, hand=(0, 1, 4, 9, 9), discards=[(5, 2), (12,)])
    assert turn_of(make_bot(level, 0), position(mover, seat(10)))[-1].startswith("s>")


@pytest.mark.parametrize("level", PLANNERS)
@pytest.mark.parametrize("teams", [False, True])
def test_the_stock_is_reached_in_the_widest_turn(level, teams):
    assert turn_of(make_bot(level, 0), five_wilds(teams))[-1].startswith(("s>", "ps>"))


@pytest.mark.parametrize("level", LADDER)
def test_with_no_hand_and_nothing_to_build_it_passes(level):
    state = position(seat(9), seat(9), build=(2, 0, 0, 0), draw=0)
    assert turn_of(make_bot(level, 0), state) == ["pass"]


@pytest.mark.parametrize("level", LADDER[3:])
def test_the_rivals_last_stock_card_is_not_set_up(level):
    state = position(
        seat(12, 3, hand=(4, 8, 8, 9, 9)), seat(5, 1, hand=(7,) * 4), build=(3, 0, 0, 0)
    )
    assert "h4>b1" not in turn_of(make_bot(level, 0), state)


def test_expert_blocks_by_building_past_the_rivals_last_stock_card():
    state = position(seat(12, 3, hand=(0, 8, 8, 9, 9)), seat(5, 1), build=(4, 0, 0, 0))
    assert "h0>b1" in turn_of(make_bot("expert", 0), state)


def test_expert_spends_its_hand_on_the_partners_stock_card():
    seats = seat(12, hand=(4, 5, 9, 9, 11)), seat(11), seat(6, hand=(7,) * 4), seat(11)
    state = position(*seats, build=(3, 0, 0, 0), teams=True)
    assert turn_of(make_bot("expert", 0), state) == ["h4>b1", "h5>b1", "ps>b1"]


def test_a_planned_line_is_dropped_when_the_next_view_is_another():
    planned = position(seat(4, 1, hand=(1, 2, 3, 9, 9)), seat(10))
    other = position(seat(4, 1, hand=(2, 3, 9, 9, 9)), seat(10), build=(0, 0, 1, 0))
    bot = make_bot("expert", 0)
    assert bot.choose(view_of(planned)) == parsed("h1>b1")
    assert bot.choose(view_of(other)) == parsed("h2>b3")


def test_the_lower_levels_do_without_numpy():
    script = "import sys; from ai.skipbo.bots import make_bot; make_bot(5, 0);"
    script += "sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
