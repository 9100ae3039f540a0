"""The month's standings, and the rounds and points of a cup night."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from game.match import record, rematch
from game.match.match import Match
from game.match.record import CupNote, Player
from game.progress import cup_night
from game.progress.cup import champions, months_of
from game.progress.cup_night import ROUNDS, nights_of
from game.progress.stages import twist_named
from game.progress.twists import twisted
from game.rules.stopgo.model import COLOURS, NUMBER_CARDS
from tests.fixtures.clock import START
from tests.tools.cup_months import HABITS, by_share_won, by_the_cup, by_wins, cups_won, summary, who

ADA, BEN, CEM, DUA = map(Player, ("Ada", "Ben", "Cem", "Dua"))
GUEST, PIP = Player("Guest", profile="guest"), Player("Pip", "beginner")


def scores(*games):
    ranks = months_of(games, who).get(date(2027, 1, 1), [])
    return {each.person: each.score for each in ranks}


def given_up(players, left):
    return replace(summary(players, left, began=(9, 9), moves=(5, 5)), withdrawn=True)


@pytest.mark.parametrize(
    "game, expected",
    [
        (summary((ADA, BEN), (0, 4)), {"Ada": 75, "Ben": 25}),
        (summary((ADA, BEN, CEM), (0, 1, 9)), {"Ada": 75, "Ben": 38, "Cem": 38}),
        (summary((ADA, BEN, PIP), (1, 9, 0)), {"Ada": 50, "Ben": 50}),
        (summary((ADA, GUEST, PIP), (0, 4, 4)), {}),
        (summary((ADA, ADA), (0, 4)), {}),
        (summary((ADA, BEN), (3, 4)), {}),
        (given_up((ADA, BEN), (3, 4)), {"Ben": 25}),
        (summary((ADA, BEN), (0, 4), handed_over=(0,)), {"Ada": 50, "Ben": 25}),
        (
            replace(summary((ADA, BEN, CEM, DUA), (0, 4, 0, 4)), sides=((0, 2), (1, 3))),
            {"Ada": 75, "Ben": 25, "Cem": 75, "Dua": 25},
        ),
    ],
)
def test_twelve_such_rounds_move_a_score_halfway(game, expected):
    assert scores(*[game] * 12) == expected


def test_a_round_counts_in_its_month_by_the_clock_on_the_wall():
    midnight = START.replace(day=1, hour=0)
    before = summary((ADA, BEN), (0, 4), midnight - timedelta(minutes=1))
    months = months_of([before, summary((ADA, BEN), (4, 0), midnight)], who)
    assert [(month.month, champions(ranks)) for month, ranks in months.items()] == [
        (1, ["Ben"]),
        (12, ["Ada"]),
    ]


def test_a_deleted_champion_passes_no_cup_on():
    (ranks,) = months_of([summary((ADA, BEN), (0, 4))], {BEN: "Ben"}.get).values()
    assert [(each.person, each.place) for each in ranks][1:] == [("Ben", 2)]


@pytest.mark.parametrize(
    "habit, simpler",
    [("plays every round", by_wins), ("stops after a lucky first win", by_share_won)],
)
def test_what_pays_under_a_simpler_rule_does_not_pay(habit, simpler):
    """A fair share is a quarter, and 200 months miss it by about 0.03."""
    cup, other = cups_won(HABITS[habit], 200, rules=(by_the_cup, simpler))
    assert cup < 0.33 and other > 0.42


@pytest.mark.parametrize("habit", ["plays a third as often", "a child, with a head start"])
def test_they_win_their_share_of_cups(habit):
    assert 0.15 < cups_won(HABITS[habit], 200, rules=[by_the_cup])[0] < 0.33


def cup_round(number, left, players=(ADA, BEN, CEM), night=7, **changes):
    return replace(summary(players, left), cup=CupNote(night, number), **changes)


def test_a_night_adds_up_its_three_rounds():
    games = [cup_round(1, (0, 2, 5)), cup_round(2, (3, 0, 3)), cup_round(3, (4, 1, 0))]
    night = nights_of(games[:2])[7]
    assert (night.points, night.next) == ([4, 5, 2], CupNote(7, 3))
    night = nights_of(games)[7]
    assert (night.points, night.leaders, night.next) == ([5, 7, 5], [1], None)


@pytest.mark.parametrize(
    "stray",
    [
        cup_round(1, (5, 2, 0)),
        cup_round(4, (5, 2, 0)),
        cup_round(2, (5, 2, 0), night=8),
        cup_round(2, (5, 0), (ADA, BEN)),
        cup_round(2, (5, 2, 0), game="stopgo"),
        cup_round(2, (5, 2, 1), withdrawn=True),
    ],
)
def test_other_rounds_leave_a_night_as_it_is(stray):
    night = nights_of([cup_round(1, (0, 2, 5)), stray])[7]
    assert (night.points, night.next, night.waiting) == ([3, 2, 1], CupNote(7, 2), None)


def dealt(game, seats, name):
    options = cup_night.short_options(game, seats)
    return twisted(game, [ADA] * seats, options, twist_named(game, name), 0, deal=5).round.state


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_seat_gets_what_the_twist_says(seats):
    for name, top in (("all-stairs", (7, 6, 5)), ("treasure", (0, 0, 9))):
        assert {each.stock[-3:] for each in dealt("skipbo", seats, name).seats} == {top}
    assert len({each.stock for each in dealt("skipbo", seats, "twins").seats}) == 1
    for hand in dealt("stopgo", seats, "rainbow").hands:
        assert all(sum(card[0] == colour for card in hand) >= 2 for colour in COLOURS)
    for hand in dealt("stopgo", seats, "all-runs").hands:
        assert any({*NUMBER_CARDS[n : n + 3]} <= {*hand} for n in range(0, 48, 3))
    assert all({"S", "+"} & {*hand} for hand in dealt("stopgo", seats, "gifts").hands)


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_twist_and_first_turn_change_and_the_record_is_an_ordinary_one(game):
    options = cup_night.short_options(game, 3)
    rounds = [cup_night.match_for(game, [ADA, BEN, CEM], options, CupNote(7, n), 5) for n in ROUNDS]
    assert len({each.twist for each in rounds} - {""}) == 3
    assert {each.round.turn for each in rounds} == {0, 1, 2}
    again = Match.from_record(record.decode(record.encode(rounds[1].to_record())))
    assert (again.cup, again.round.state) == (CupNote(7, 2), rounds[1].round.state)
    assert rematch.fresh(again).cup is rematch.same_deal(again, 0).cup is None
