"""What wins a prize, and how often a family gets one."""

from collections import Counter
from random import Random

import pytest

from game.match.record import StageNote
from game.progress.journey import Way
from game.progress.parts import Event
from game.progress.prizes import BACKS, TABLES, TO_WEAR, winnings_of
from game.progress.stages import stage_at
from game.rules import GAMES
from tests.tools.climb import by_name, result

FAMILY = {"Lotte": (0.25, True), "Opa": (0.35, False), "Ben": (0.5, True), "Ada": (0.7, False)}
"""Each one's chance at a stage, and whether they have help."""
EVENINGS = 28


def together(won, **facts):
    return result(("Ada", "Ben"), (0,) if won else (1,), facts={"rated": ()} | facts)


def stage(spot, won=True, name="Ada", game="skipbo", helped=False, **fields):
    each, facts = stage_at(game, spot), {"rated": (), "unaided": not helped}
    note = StageNote(*spot, eased=helped)
    players, winners = (name, *each.others), (0,) if won else (1,)
    return result(players, winners, game, facts=facts, stage=note, twist=each.twist, **fields)


def winnings(*results):
    return winnings_of(results, by_name)["Ada"]


@pytest.mark.parametrize(
    "results, stamps",
    [
        ([together(False)], 1),
        ([together(True)], 2),
        ([together(True, unaided=False, pictures=(0,))], 2),
        ([together(True, handed_over=(0,))], 0),
        ([together(True, repeated=True)], 0),
        ([together(False, finished=False)], 0),
        ([stage((1, 1), withdrawn=True)], 2),
        ([together(True, rated=None)] * 300, 32),  # release 1.1
        ([together(True, rated=None)] * 300 + [together(False)], 33),
    ],
)
def test_the_stamps(results, stamps):
    assert winnings(*results).stamps == stamps


def test_four_stamps_win_the_next_thing_to_wear_until_there_is_none():
    three, five = winnings(together(True), together(False)), winnings(*[together(False)] * 5)
    assert not three.has(TO_WEAR[0]) and three.next == TO_WEAR[0]
    assert five.has(TO_WEAR[0]) and five.stamps_to(five.next) == 3
    everything = winnings(*[together(True)] * 70)
    assert everything.next is None and tuple(everything.rounds) == TO_WEAR


def test_the_third_stage_wins_a_card_back_and_the_duel_a_table_with_help_too():
    nothing = stage((2, 2)), stage((2, 3), False), stage((2, 5), False), stage((2, 5), daily=1)
    assert not winnings(*nothing).from_places
    won = stage((2, 3), helped=True), stage((4, 5), game="stopgo", helped=True)
    assert winnings(*won).from_places == {BACKS[1], TABLES[3]}


def four_weeks(seed, each_plays_three):
    """Three rounds an evening: for each person one together and two stages, or else for the whole
    family two together and one stage, in turns. Returns each one's prizes by evening and round.
    """
    luck, names, results = Random(seed), list(FAMILY), []
    ways = {(name, game): Way(by_name, name, game) for name in names for game in GAMES}
    for evening in range(EVENINGS):
        for _ in range(1 if each_plays_three else 2):
            winner = luck.choices(range(len(names)), [chance for chance, _ in FAMILY.values()])
            facts = {"rated": (), "pictures": (0, 2)}
            results.append(
                result(names, tuple(winner), facts=facts, id=f"{evening} {len(results)}")
            )
        for name in names * 2 if each_plays_three else [names[evening % len(names)]]:
            (chance, helped), game = FAMILY[name], luck.choice(list(GAMES))
            way, id = ways[name, game], f"{evening} {len(results)}"
            won = luck.random() < chance
            results.append(stage(way.journey.next, won, name, game, helped, id=id))
            way.add(Event(results[-1], 0))
    return {
        name: Counter(tuple(map(int, part.summary.id.split())) for part in own.rounds.values())
        for name, own in winnings_of(results, by_name).items()
    }


@pytest.mark.parametrize("each_plays_three", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_everybody_wins_something_on_most_evenings_and_never_three_things(seed, each_plays_three):
    family = four_weeks(seed, each_plays_three)
    assert family.keys() == FAMILY.keys()
    for name, prizes in family.items():
        evenings = {evening for evening, _ in prizes}
        for fortnight in (range(14), range(14, EVENINGS)):
            assert len(evenings.intersection(fortnight)) > 7, name
        assert max(prizes.values()) <= 2
