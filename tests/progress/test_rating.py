"""The rating, on levels of the tests' own, so that new measurements change nothing here."""

import pytest

from game.progress import strength
from game.progress.journey import journey_of
from game.progress.rating import PROVISIONAL_ROUNDS
from game.progress.strength import Estimate
from tests.tools import ways_out
from tests.tools.climb import by_name, result, share_placed

pytestmark = pytest.mark.usefixtures("even_levels")
NEWCOMER = 1240
BEHIND = {"finished": False, "left": (15, 9), "moves": (30, 30)}


def rating(*results, person="Ada", game="skipbo"):
    found = journey_of(results, by_name, person, game).rating
    return found if found.history else None


def gain(*results, **whose):
    return rating(*results, **whose).estimate.value - NEWCOMER


def test_the_scale_is_that_of_the_levels():
    assert strength.chance(Estimate(1400), Estimate(1000)) == pytest.approx(10 / 11)
    three = strength.field([Estimate(1000)] * 3, skill=0.5)
    assert strength.chance(Estimate(1000), three, skill=0.5) == pytest.approx(1 / 4)


@pytest.mark.parametrize("skill", [0.5, 1])
def test_the_updates_balance_at_the_chance_that_is_shown(skill):
    own, other = Estimate(1300, 90), Estimate(1500)
    won, lost = (strength.updated([own], other, w, skill, 0.001) for w in (True, False))
    chance = strength.chance(own, other, skill)
    assert chance * won.value + (1 - chance) * lost.value == pytest.approx(own.value)
    assert lost.value < own.value < won.value and won.deviation < own.deviation


def test_a_surprise_moves_it_most():
    assert 0 < gain(result(("Ada", 1), (0,))) < gain(result(("Ada", 8), (0,)))
    assert gain(result(("Ada", 1), (1,))) < gain(result(("Ada", 8), (1,))) < 0


def test_it_is_provisional_at_first_and_kept_for_each_game():
    rounds = [result(("Ada", 3), (n % 2,)) for n in range(PROVISIONAL_ROUNDS)]
    assert rating(*rounds[:-1]).provisional and not rating(*rounds).provisional
    assert rating(*rounds, game="stopgo") is None


@pytest.mark.parametrize(
    "uncounted",
    [
        result(("Ada", 3), (0,), facts={"unaided": False}),
        result(("Ada", 3), (1,), facts={"unaided": False}),
        result(("Ada", 3), (0,), facts={"began": (10, 20)}),
        result(("Ada", "Guest"), (0,)),
        result(("Ada", "Ada"), (0,)),
        result(("Ada", 3), (0, 1)),
        result(("Ada", 3), (), facts=BEHIND),
        result(("Ada", 3), (), facts=BEHIND | {"left": (9, 15)}, withdrawn=True),
    ],
    ids=["help", "help, lost", "head start", "guest", "self", "draw", "paused", "deleted ahead"],
)
def test_what_does_not_count(uncounted):
    assert rating(uncounted) is None


def test_deleting_protects_nothing():
    lost = gain(result(("Ada", 3), (1,)))
    assert gain(result(("Ada", 3), (1,), withdrawn=True)) == lost
    assert gain(result(("Ada", 3), (), facts=BEHIND, withdrawn=True)) == lost


def test_nor_does_help_on_the_way_out():
    lost, late = gain(result(("Ada", 3), (1,))), {"unaided": False, "forfeited": (0,)}
    assert gain(result(("Ada", 3), (), facts=BEHIND | late, withdrawn=True)) == lost
    assert gain(result(("Ada", 3), (0,), facts=late | {"handed_over": (0,)})) == lost
    assert gain(result(("Ada", 3), (1,), facts=late)) == lost
    assert rating(result(("Ada", 3), (0,), facts=late)) is None


def test_a_round_counts_only_for_those_who_play_it_for_a_rating():
    played = result(("Ada", "Ben"), (0,), facts={"rated": (1,)})
    assert rating(played) is None and gain(played, person="Ben") < 0
    assert rating(result(("Ada", 3), (0,), facts={"rated": ()})) is None


@pytest.mark.parametrize("end", [{}, {"finished": False, "left": (9, 15)}], ids=["won", "open"])
def test_help_in_a_rated_round_is_one_loss_at_once(end):
    helped = {"rated": (0,), "forfeited": (0,), "forfeited_at": (0,), "unaided": False}
    found = rating(result(("Ada", 3), () if end else (0,), facts=helped | end))
    assert found == rating(result(("Ada", 3), (1,)))


def test_somebody_elses_hint_does_not_void_a_rated_round():
    helped = {"rated": (0, 1), "forfeited": (1,), "forfeited_at": (0,), "unaided": False}
    played = result(("Ada", "Ben"), (1,), facts=helped)
    assert gain(played) < 0 and gain(played, person="Ben") < 0


def test_between_people_one_gains_what_the_other_loses():
    played = result(("Ada", "Ben"), (0,))
    assert gain(played) == pytest.approx(-gain(played, person="Ben")) and gain(played) > 0


def test_among_four_equals_a_win_is_worth_more_than_a_loss_costs():
    won, lost = (gain(result(("Ada", 3, 3, 3), (seat,))) for seat in (0, 2))
    assert won > gain(result(("Ada", 3), (0,))) and gain(result(("Ada", 3), (1,))) < lost < 0


def test_a_win_with_a_strong_partner_earns_less():
    sides = (0, 2), (1, 3)
    weak, strong = (
        gain(result(("Ada", 3, level_number, 3), (0, 2), sides=sides)) for level_number in (1, 8)
    )
    assert 0 < strong < weak


def test_a_short_round_says_less():
    short, long = (rating(result(("Ada", 3), (0,), cards=cards)) for cards in (10, 30))
    assert short.points < long.points and short.estimate.deviation > long.estimate.deviation


@pytest.mark.parametrize("level_number", [1, 5, 8])
def test_thirty_rounds_find_a_players_level(level_number):
    assert share_placed("skipbo", 20, level_number, players=20, seed=1) >= 0.8


def test_no_way_out_of_a_bad_round_pays():
    honest = ways_out.rating_after(None, 1, rounds=4)
    gains = {way: ways_out.rating_after(way, 1, rounds=4) - honest for way in ways_out.WAYS}
    assert gains.pop("leave, then finish") == 0 and max(gains.values()) < 0


def test_rounds_between_two_who_are_merged_count_for_nothing():
    assert rating(result(("Ada", "Ada"), (0,), facts={"rated": (0, 1)})) is None
