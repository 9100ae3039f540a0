"""What is told of a round is true: it is counted again here, from positions and not from events."""

from itertools import groupby
from pathlib import Path

import pytest

from game.match.highlights import Feat, feats_of, highlight, praise
from game.match.race import Race, Turn, places, race_of
from game.storage.records import open_match

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
NAMES = [
    *("skipbo-short", "skipbo-handicap", "skipbo-partners-six", "skipbo-blocked-tie"),
    *("skipbo-standstill", "stopgo-plain", "stopgo-blocked", "stopgo-match"),
]


def skipbo_counts(steps):
    builds = [step for step in steps if step.move.is_build]
    return {
        "cards": len(builds),
        "stock": sum(step.move.from_stock for step in builds),
        "piles": sum(len(step.before.builds[step.move.slot]) == 11 for step in builds),
        "hand": sum(
            step.move.from_hand and len(step.before.seats[step.seat].hand) == 1 for step in builds
        ),
    }


def stopgo_counts(steps):
    return {
        "cards": sum(step.move.kind == "lay" for step in steps),
        "piles": sum(step.move.number == 12 for step in steps),
        "stops": sum(step.move.kind == "stop" for step in steps),
    }


def cards_left(state, side):
    if hasattr(state, "hands"):
        return len(state.hands[side[0]])
    return sum(len(state.seats[seat].stock) for seat in side)


@pytest.mark.parametrize("name", NAMES)
def test_every_feat_happened_and_none_is_missed(name):
    match = open_match(RECORDS / f"{name}.json")
    count = skipbo_counts if match.rules.name == "skipbo" else stopgo_counts
    for played in (each for each in match.rounds if each.outcome):
        race = race_of(played)
        turns = [list(steps) for _, steps in groupby(played.steps, lambda step: step.seat)]
        for seat in range(played.seats):
            totals = count([step for step in played.steps if step.seat == seat])
            true = {Feat(kind, seat, amount) for kind, amount in totals.items() if amount}
            for number, steps in enumerate(turns, 1):
                for kind, counted in (("run", "cards"), ("stock run", "stock")):
                    if steps[0].seat == seat and (amount := count(steps).get(counted, 0)) > 1:
                        true.add(Feat(kind, seat, amount, number))
            assert set(feats_of(race, seat)) == true
        assert race.left[-1] == tuple(cards_left(played.state, side) for side in match.sides)
        ranked = zip(match.sides, places([-left for left in race.left[-1]]), strict=True)
        first = {seat for side, place in ranked if place == 1 for seat in side}
        assert first == set(played.outcome.winners)


def race(*left):
    return Race(((0,), (1,)), [Turn(number % 2) for number in range(len(left) - 1)], list(left))


def test_a_comeback_is_the_winners_and_not_a_handicap():
    assert highlight(race((9, 9), (9, 9), (9, 3), (0, 3)), (0,)) == Feat("comeback", 0, 6, 2)
    assert highlight(race((9, 9), (9, 9), (9, 3), (8, 3), (8, 0)), (1,)) is None
    assert highlight(race((15, 9), (15, 9), (15, 8), (0, 8)), (0,)) is None


def test_praise_does_not_repeat_the_highlight_and_invents_nothing():
    race = Race(((0,), (1,)), [Turn(0, laid=9, completed=1), Turn(1)], [(5, 5)] * 3)
    told = highlight(race, (1,))
    assert told == Feat("run", 0, 9, 1)
    assert praise(race, 0, told) == Feat("piles", 0, 1)
    assert praise(race, 1, told) is None


def test_equals_share_a_place():
    assert places([3, 7, 3, 0]) == [2, 1, 2, 4]
