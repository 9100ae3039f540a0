"""Stars, the next stage, and the offer of an easier way."""

import pytest

from game.match.record import StageNote
from game.progress.journey import journey_of
from game.progress.stages import stage_at
from tests.tools.climb import by_name, result

pytestmark = pytest.mark.usefixtures("even_levels")


def win(level_number, **how):
    return result(("Ada", level_number), (0,), **how)


def loss(level_number, **how):
    return result(("Ada", level_number), (1,), **how)


def journey(*results):
    return journey_of(results, by_name, "Ada", "skipbo")


@pytest.mark.parametrize(
    "results, stars",
    [
        ([loss(2, lead=9)], (False, False, False)),
        ([win(2, lead=4)] * 2, (True, False, False)),
        ([win(2), loss(2), win(2), win(2)], (True, True, False)),
        ([win(2, lead=5)], (True, False, True)),
        ([win(2, lead=9, facts={"unaided": False})] * 3, (True, False, False)),  # release 1.1
        ([win(2, lead=9, facts={"unaided": False, "rated": ()})] * 3, (False, False, False)),
        ([win(2, twist="sprint")], (False, False, False)),
        ([win(2, lead=9, facts={"began": (10, 20)})] * 3, (True, True, False)),
        ([result((2, "Ada"), (1,))], (True, False, False)),
        ([result(("Ben", 2), (0,)), result(("Ada", 2, 2), (0,))], (False, False, False)),
        ([win(2, facts={"unaided": False, "handed_over": (0,)})], (False, False, False)),
        ([win(2, game="stopgo")], (False, False, False)),
    ],
)
def test_the_stars(results, stars):
    assert journey(*results).tallies[2].stars == stars


def stage(place, number, won=True, eased=False, **facts):
    each = stage_at("skipbo", (place, number))
    note, players = StageNote(place, number, eased), ("Ada", *each.others)
    winners = (0,) if won else (1,)
    return result(players, winners, facts={"rated": ()} | facts, stage=note, twist=each.twist)


def test_stages_open_one_after_the_other_and_the_duel_opens_the_next_place():
    way = [stage(1, number) for number in range(1, 6)]
    assert [journey(*way[:count]).next for count in (0, 1, 4, 5)] == [
        (1, 1),
        (1, 2),
        (1, 5),
        (2, 1),
    ]
    assert [journey(*way[:2]).is_open((1, number)) for number in (1, 3, 4)] == [True, True, False]
    assert not journey(*way[:4]).is_open((2, 1)) and journey(*way).stars == 5


def test_whoever_has_beaten_a_character_goes_on_from_there_and_may_go_back():
    veteran = win(1), win(5), win(2), loss(8)
    assert journey(*veteran).next == (6, 1) and journey(*veteran).is_open((3, 4))
    assert journey(*veteran, stage(2, 4)).next == (3, 1)
    assert journey(win(8)).next == (8, 1)


def test_the_deal_of_the_day_earns_stars_but_moves_nobody():
    after = journey(win(6, daily=20260101))
    assert (after.stars, after.next, after.furthest) == (1, (1, 1), 1)


@pytest.mark.parametrize("how", [{"unaided": False}, {"pictures": (0,)}, {"eased": True}])
@pytest.mark.parametrize("number", [1, 5])
def test_help_passes_a_stage_and_only_doing_it_alone_earns_a_star(how, number):
    helped = journey(stage(1, number, **how))
    assert (1, number) in helped.passed and helped.stars == 0
    assert journey(stage(1, number, **how), stage(1, number), stage(1, number, **how)).stars == 1


def test_three_losses_in_a_row_bring_an_offer_until_the_stage_is_passed():
    struggle = [stage(1, 1), *[stage(1, 2, won=False)] * 3]
    assert not journey(*struggle[:-1]).offers_easier and journey(*struggle).offers_easier
    assert journey(*struggle, stage(1, 1), stage(1, 2, won=False, eased=True)).offers_easier
    after = journey(*struggle, stage(1, 2, eased=True))
    assert after.next == (1, 3) and not after.offers_easier


@pytest.mark.parametrize(
    "won, closers, passed",
    [
        (False, (1, 0, 0, 1), True),
        (True, (1, 0, 1, 0), False),
        (True, (1,), True),
        (False, (0,), False),
    ],
)
def test_a_race_for_piles_goes_to_the_first_there_or_else_to_the_winner(won, closers, passed):
    assert ((1, 4) in journey(stage(1, 4, won, closers=closers)).passed) == passed


@pytest.mark.parametrize("note", [StageNote(9, 1), StageNote(1, 0), StageNote(1, 5)])
def test_a_record_that_names_no_fitting_stage_passes_none(note):
    assert not journey(result(("Ada", 1, 1), (0,), stage=note)).passed
