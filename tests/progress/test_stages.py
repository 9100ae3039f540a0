"""Every stage deals what its sentence says, and leaves an ordinary record."""

import pytest

from game.match import record, rematch
from game.match.levels import LADDER
from game.match.match import Match
from game.match.record import Player, StageNote
from game.progress.stages import match_for, spots_of, stage_at
from game.rules import GAMES
from game.rules.skipbo.model import WILD
from tests.fixtures.games import play


def dealt(game, spot, deal=1, head_start=0, eased=False):
    others = (Player("Rival", LADDER[level - 1]) for level in stage_at(game, spot).others)
    return match_for(game, [Player("Ada"), *others], StageNote(*spot, eased), head_start, deal)


def with_twist(game, name, **how):
    spot = next(each for each in spots_of(game) if stage_at(game, each).twist == name)
    return dealt(game, spot, **how).round.state


@pytest.mark.parametrize("game", GAMES)
def test_every_stage_can_be_resumed_and_each_try_has_new_cards(game):
    assert len(spots_of(game)) == 40
    for spot in spots_of(game):
        match = play(dealt(game, spot, head_start=25, eased=spot[0] % 2 == 0), 3)
        again = Match.from_record(record.decode(record.encode(match.to_record())))
        assert (again.stage, again.twist) == (match.stage, stage_at(game, spot).twist)
        assert again.round.state == match.round.state
        assert dealt(game, spot, 1).round.deck != dealt(game, spot, 50).round.deck


def test_the_cards_lie_as_promised():
    assert [seat.stock[-3:] for seat in with_twist("skipbo", "twelves").seats] == [(12,) * 3] * 2
    assert with_twist("skipbo", "stairs").seats[0].stock[-3:] == (5, 4, 3)
    assert with_twist("skipbo", "wilds").seats[0].hand.count(WILD) >= 3
    assert with_twist("skipbo", "no-wilds").draw[-18:] == (WILD,) * 18
    own, other = (seat.stock[::-1] for seat in with_twist("skipbo", "twins").seats)
    assert own == other[: len(own)]
    assert {"g1", "g2", "g3"} <= set(with_twist("stopgo", "run").hands[0])
    assert {"g12", "r12"} <= set(with_twist("stopgo", "ones").hands[1])
    own, other = with_twist("stopgo", "stops", eased=True).hands
    assert own.count("S") == 2 and {"r12", "y12", "g12", "b12"} <= set(other)


def test_what_a_head_start_cannot_take_off_a_stock_is_added_to_the_rivals():
    assert dealt("skipbo", (1, 5), head_start=4).options.stock == (6, 10)
    assert dealt("skipbo", (1, 5), head_start=4, eased=True).options.stock == (5, 15)


def test_another_game_at_the_same_table_is_no_stage():
    match = dealt("skipbo", (1, 1))
    assert rematch.same_deal(match, 1).stage is None
    assert (rematch.fresh(match).stage, rematch.fresh(match).twist) == (None, "")
