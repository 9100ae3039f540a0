"""The estimate of a match's length."""

import pytest

from game.match.record import Player
from game.progress import duration
from game.progress.protocol import PROGRESS
from game.rules import GAMES
from tests.tools.round_lengths import measure, offered


@pytest.mark.parametrize("game, seats, chosen", [("skipbo", 3, {"stock": 15}), ("stopgo", 3, {})])
def test_the_estimate_is_near_rounds_that_it_was_not_made_from(game, seats, chosen):
    options = offered(game, seats, chosen)
    expected = PROGRESS[game].pace.round(options, seats)
    found = measure(game, seats, options, range(1001, 1011))
    assert found == pytest.approx((expected.turns, expected.points), rel=0.25)


@pytest.mark.parametrize(
    "wins, sides, rounds", [(1, 6, 1), (2, 2, 2.5), (3, 2, 4.125), (2, 3, 26 / 9)]
)
def test_the_rounds_until_somebody_has_enough_wins(wins, sides, rounds):
    assert duration.rounds_until(wins, sides) == pytest.approx(rounds)


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("game", GAMES)
def test_a_longer_game_takes_longer_and_so_do_people(game, seats):
    def minutes(level=None, **chosen):
        return duration.minutes(game, [Player("A", level)] * seats, offered(game, seats, chosen))

    (length,) = (each for each in GAMES[game].options.values() if each.option.lengths)
    short, medium, long = (minutes(**{length.name: value}) for value in length.option.lengths)
    assert 0 < short < medium < long < minutes(target=10**18)
    assert minutes(rounds=3) == pytest.approx(3 * minutes()) and minutes("expert") < minutes()
