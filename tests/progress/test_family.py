"""Rivalries, records and badges, each against what earns it and what just does not."""

from datetime import date

import pytest
from msgspec.structs import replace

from assets import asset
from game.match.facts import RoundFacts
from game.match.record import Player
from game.progress.badges import all_badges, badges_of
from game.progress.records import holders, records_of
from game.progress.rivalry import Rivalry, rivalries, seen_by
from game.progress.statistics import statistics
from game.storage.summary import Summary

ADA, BEN, CEM, GUEST = map(Player, ("Ada", "Ben", "Cem", ""))
PIP, VITO, ALMA = Player("Pip", "beginner"), Player("Vito", "7"), Player("Alma", "expert")
TEAMS = (0, 2), (1, 3)
COUNTS = "points longest_run most_stock comeback laid from_stock hands piles stops turns moves"


def who(player):
    return None if player.level else player.name or None


def game(players=(ADA, BEN), winners=(1,), kind="skipbo", unaided=True, summary=(), **facts):
    """Of one round. A number among the facts is the first seat's."""
    seats = len(players)
    given = {k: v if isinstance(v, tuple) else (v, *[0] * (seats - 1)) for k, v in facts.items()}
    left = tuple(0 if seat in winners else 3 for seat in range(seats))
    usual = dict.fromkeys(COUNTS.split(), (0,) * seats) | {"began": (20,) * seats, "left": left}
    played = RoundFacts(bool(winners), unaided, winners, **usual | given)
    when = "2026-12-01T00:30:00+01:00"
    stored = Summary("id", kind, players, played.points, winners, 1, False, when, not unaided)
    return replace(stored, facts=(played,), **dict(summary))


def won(*args, **kwargs):
    return game(*args, winners=(0,), **kwargs)


def given_up():
    return game(winners=(), left=(15, 4), moves=9, summary={"withdrawn": True})


def table_of_four(sides):
    return game((ADA, PIP, VITO, PIP), sides[0], summary={"sides": sides})


EARNS_AND_MISSES = {
    "sprout": ([game()], [game(winners=())], [given_up()]),
    "train": ([game(longest_run=3)], [game(longest_run=(2, 9))]),
    "cake": ([game(piles=1)], [game(piles=(0, 1))]),
    "acorn": ([game(from_stock=1)], [game(from_stock=(0, 1))]),
    "balloon": ([game(hands=1)], [game(hands=(0, 1))]),
    "light": ([game(kind="stopgo", stops=1)], [game(kind="stopgo", stops=(0, 1))]),
    "cup": ([won()], [game()], [won(handed_over=(0,))]),
    "house": ([game((ADA, BEN, GUEST))], [game((ADA, BEN, PIP))]),
    "cherries": ([table_of_four(TEAMS)], [table_of_four(TEAMS[::-1])], [game(winners=(0, 1))]),
    "sun": ([game(summary={"daily": 20261201})], [game()]),
    "snail": ([game()] * 4, [game()] * 3, [game(), game(), won(), game(), game()]),
    "butterfly": ([won(), won(kind="stopgo")], [won(), won(), game(kind="stopgo")]),
    "bee": ([game(laid=999), game(kind="stopgo", laid=1)], [game(laid=(999, 5))]),
    "mouse": ([won((ADA, BEN, CEM), left=(0, 7, 1))], [won(left=(0, 2))], [game(left=(1, 0))]),
    "hat": (
        [won()] * 3,
        [won(), won(), game(), won()],
        [won(), won(), given_up(), won()],
        [won(), won(), game(handed_over=(0,)), won()],
    ),
    "fireworks": ([game(most_stock=7)], [game(most_stock=6)]),
    "caterpillar": ([game(longest_run=20)], [game(longest_run=19)]),
    "kite": (
        [game(kind="stopgo", longest_run=7)],
        [game(kind="stopgo", longest_run=6)],
        [game(longest_run=7)],
    ),
    "whale": (
        [won(kind="stopgo", left=(0, 5))],
        [won((ADA, BEN, CEM), kind="stopgo", left=(0, 9, 4))],
        [won(left=(0, 5))],
    ),
    "rocket": ([won(comeback=6)], [won(comeback=5)]),
    "mountain": (
        [won((ADA, ALMA), kind="stopgo", began=(8, 9))],
        [won((ADA, VITO))],
        [game((ADA, ALMA))],
        [game((ADA, ALMA), winners=(0, 1))],
        [won((ADA, ALMA), began=(19, 20))],
        [game((ADA, PIP, ALMA, PIP), (0, 2), summary={"sides": TEAMS})],
    ),
}
HARD = {"fireworks", "caterpillar", "kite", "whale", "rocket", "mountain"}


@pytest.mark.parametrize("name", [badge.name for badge in all_badges()])
def test_a_badge_is_earned_by_its_feat_and_by_nothing_less(name):
    def has_it(games):
        return "Ada" in badges_of(games, who)[name]

    earning, *missing = EARNS_AND_MISSES[name]
    assert has_it(earning) and not any(map(has_it, missing))
    assert has_it([replace(each, withdrawn=True) for each in earning])
    helped = [replace(g, facts=(replace(g.facts[0], unaided=False),)) for g in earning]
    assert has_it(helped) == (name not in HARD)
    assert asset(f"badges/{name}.svg").is_file()


def test_a_badge_belongs_to_the_round_that_first_earned_it_and_never_to_a_computer():
    games = [won((PIP, ADA)), won(summary={"id": "first"}), won()]
    cup = badges_of(games, who)["cup"]
    assert {person: held.rounds[0].summary.id for person, held in cup.items()} == {"Ada": "first"}


@pytest.mark.parametrize(
    "name, once",
    [
        ("cup", [won(), game()]),
        ("hat", [won()] * 3),
        ("snail", [game(), game(), game(), won()]),
        ("bee", [game(laid=400), game(laid=600)]),
        ("butterfly", [won(), won(), won(kind="stopgo")]),
    ],
)
def test_doing_it_again_and_again_makes_a_badge_silver_and_then_gold(name, once):
    silver, gold = next(badge.more for badge in all_badges() if badge.name == name)
    counts = silver - 1, silver, gold - 1, gold, gold + 1
    held = [badges_of(once * count, who)[name]["Ada"] for count in counts]
    assert [(each.times, each.metal) for each in held] == [
        *zip(counts, (1, 2, 2, 3, 3), strict=True)
    ]


def record_holders(games, kind="longest_run"):
    bests = records_of(games, who)["skipbo", kind]
    return [(each.part.person, each.amount) for each in holders(bests)]


def test_a_record_must_be_beaten_and_not_just_equalled():
    games = [game(longest_run=(4, 9), summary={"id": "first"}), game(longest_run=9)]
    assert record_holders(games) == [("Ben", 9)]
    assert record_holders([*games, game(longest_run=(10, 10))]) == [("Ada", 10), ("Ben", 10)]


def test_records_are_set_by_people_in_unaided_finished_rounds_that_can_be_opened():
    games = [
        game(longest_run=5, most_stock=(1, 1), comeback=(0, 4)),
        game(longest_run=9, unaided=False),
        game(longest_run=9, winners=()),
        game(longest_run=9, summary={"withdrawn": True}),
        game(longest_run=9, kind="stopgo"),
        game((PIP, GUEST), longest_run=(9, 9)),
    ]
    assert record_holders(games) == [("Ada", 5)]
    assert record_holders(games, "most_stock") == []
    assert record_holders(games, "comeback") == [("Ben", 4)]


def test_wins_are_counted_this_month_and_ever():
    earlier = [{"played": "2026-11-30T23:30:00-05:00"}, {"played": "2025-12-10T12:00:00+01:00"}]
    games = [*(game(summary=each) for each in earlier), won(), game(winners=()), won((ADA, PIP))]
    found = rivalries(games, who, date(2026, 12, 26))
    against_pip = Rivalry("Ada", "beginner", (1, 0), (1, 0))
    assert found == [Rivalry("Ben", "Ada", (2, 1), (0, 1)), against_pip]
    assert seen_by("Ada", found) == [Rivalry("Ada", "Ben", (1, 2), (1, 0)), against_pip]


@pytest.mark.parametrize(
    "players, winners, beaten",
    [
        ((ADA, BEN, CEM), (0,), {("Ada", "Ben", (1, 0)), ("Ada", "Cem", (1, 0))}),
        ((ADA, PIP, BEN, PIP), (0, 2), {("Ada", "beginner", (1, 0)), ("Ben", "beginner", (1, 0))}),
        ((ALMA, PIP, ADA, GUEST), (0,), {("Ada", "expert", (0, 1))}),
        ((ADA, ADA), (0,), set()),
    ],
)
def test_who_has_beaten_whom_at_a_larger_table(players, winners, beaten):
    assert {each[:3] for each in rivalries([game(players, winners)], who, date.min)} == beaten


def test_giving_up_a_game_ends_a_streak_and_leaving_it_for_later_does_not():
    def row(last):
        (only,) = statistics([won(), won(), last], who)["Ada", "skipbo"].rows
        return only.played, only.streak, only.best_streak

    assert row(given_up()) == (3, 0, 2)
    assert row(replace(given_up(), withdrawn=False)) == (2, 2, 2)
