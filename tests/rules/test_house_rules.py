"""Options that limit how a turn may end: what they allow, and what a refusal points at."""

import pytest
from msgspec.structs import replace

from game.rules.errors import IllegalMove, Refusal
from game.rules.places import hand_of
from game.rules.protocol import Standing
from game.rules.skipbo import SKIPBO, SkipBoState
from game.rules.skipbo.model import WILD, Seat, discard_of, stock_of
from game.rules.stopgo import STOPGO, StopGoState
from tests.fixtures.games import new_match, parsed, spelled

IDLE = Seat((9,))


def skipbo(mover, *others, **fields):
    return SkipBoState((mover, *(others or [IDLE])), draw=(), turn=0, **fields)


def stopgo(hand, **fields):
    fields = {"draw": (), "piles": (1, 0, 0, 0), "must_lay": True} | fields
    return StopGoState((tuple(hand.split()), ("b9",)), turn=0, **fields)


@pytest.mark.parametrize(
    ("rule", "mover", "move", "points_at"),
    [
        ("force_ones", Seat((9,), (1, 7)), "h7>d1", (hand_of(0), 1)),
        ("force_ones", Seat((9, 1), (7,)), "h7>d1", (stock_of(0), 1)),
        ("force_ones", Seat((9,), (), ((), (5, 1), (), ())), "pass", (discard_of(0, 1), 1)),
        ("force_stock", Seat((9, 1), (7,)), "h7>d1", (stock_of(0), 1)),
        ("force_stock", Seat((9, WILD)), "pass", (stock_of(0), WILD)),
        ("keep_wilds", Seat((9,), (WILD, 7)), "h0>d1", (hand_of(0), WILD)),
    ],
)
def test_a_house_rule_names_itself_and_its_card(rule, mover, move, points_at):
    assert move in spelled(SKIPBO.legal(skipbo(mover)))
    state = skipbo(mover, **{rule: True})
    assert move not in spelled(SKIPBO.legal(state))
    with pytest.raises(IllegalMove, match="House rule") as refused:
        SKIPBO.apply(state, parsed(move), tuple)
    assert refused.value.points_at == points_at


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (skipbo(Seat((9,), (WILD, 7)), force_ones=True), "h7>d1"),
        (skipbo(Seat((9,), (1, 7)), builds=((1,),) * 4, force_ones=True), "h7>d1"),
        (skipbo(Seat((9,), (WILD, WILD)), keep_wilds=True), "h0>d1"),
        (
            skipbo(IDLE, IDLE, Seat((1,)), IDLE, teams=True, force_ones=True, force_stock=True),
            "pass",
        ),
    ],
    ids=["a wild is no 1", "no place is free", "only wilds", "the partner's card"],
)
def test_a_house_rule_goes_no_further(state, move):
    assert move in spelled(SKIPBO.legal(state))


def test_must_lay_ends_free_passing():
    assert spelled(STOPGO.legal(stopgo("r2 S"))) == ["r2", "S>r"]
    with pytest.raises(IllegalMove, match="The draw pile is gone") as refused:
        STOPGO.apply(stopgo("r2 S"), parsed("end"), tuple)
    assert refused.value.points_at == (hand_of(0), "r2")


@pytest.mark.parametrize(
    "state",
    [stopgo("r2 g5", draw=("g7",)), stopgo("r2 g5", laid=True), stopgo("S g5")],
    ids=["the pass is paid for", "a card was laid", "only an S fits"],
)
def test_must_lay_goes_no_further(state):
    assert "end" in spelled(STOPGO.legal(state))


@pytest.mark.parametrize("must_lay", [False, True])
@pytest.mark.parametrize("draw", [(), ("g7",)])
def test_always_lay_forbids_holding_back(must_lay, draw):
    def state(hand, **fields):
        return stopgo(hand, draw=draw, must_lay=must_lay, always_lay=True, **fields)

    assert spelled(STOPGO.legal(state("r2 S"))) == ["r2", "S>r"]
    with pytest.raises(IllegalMove, match="A number card fits") as refused:
        STOPGO.apply(state("r2 S"), parsed("end"), tuple)
    assert refused.value.points_at == (hand_of(0), "r2")
    assert "end" in spelled(STOPGO.legal(state("r2 g5", laid=True)))
    assert spelled(STOPGO.legal(state("S g5"))) == ["S>r", "end"]


@pytest.mark.parametrize(
    ("game", "seats", "options", "cause"),
    [
        ("skipbo", 2, {"decks": 3}, "“decks” must be 1 or 2"),
        ("skipbo", 6, {"stock": 30}, "5 to 20"),
        ("skipbo", 6, {"stock": 31, "decks": 2}, "5 to 30"),
        ("skipbo", 2, {"rounds": 0}, "from 1 to 99"),
        ("stopgo", 2, {"rounds": 100}, "from 1 to 99"),
        ("stopgo", 2, {"must_lay": 1}, "must_lay"),
    ],
)
def test_values_out_of_range_are_refused(game, seats, options, cause):
    with pytest.raises(Refusal, match=cause):
        new_match(game, seats, options)


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_a_view_with_an_impossible_standing_is_refused(game):
    match = new_match(game)
    with pytest.raises(Refusal, match="“standing”"):
        match.rules.check_view(replace(match.round.view(), standing=Standing((0,), 500, None)))
