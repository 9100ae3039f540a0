"""About how long a match takes.

The turns and points are means of 100 rounds among computers of rung 4, from
`tests.tools.round_lengths`. A computer's seconds are those of the table at normal speed; a
person's are a guess.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from game.match.record import Player


class Round(NamedTuple):
    turns: float
    points: float
    """The winner's."""
    sides: int


_SKIPBO = {
    # (seats, partners): (turns, points) with stocks of 10, and with stocks of 30
    (2, False): ((32, 45), (76, 68)),
    (3, False): ((30, 76), (85, 115)),
    (4, False): ((31, 107), (90, 161)),
    (5, False): ((42, 138), (127, 218)),
    (6, False): ((47, 161), (133, 287)),
    (4, True): ((32, 55), (85, 80)),
    (6, True): ((44, 91), (115, 143)),
}


def _skipbo(options: Mapping[str, Any], seats: int) -> Round:
    stock, teams = options["stock"], options["teams"]
    if isinstance(stock, tuple):
        stock = sum(stock) / seats if teams else min(stock)
    turns, points = (
        at_10 + (at_30 - at_10) * (stock - 10) / 20
        for at_10, at_30 in zip(*_SKIPBO[seats, teams], strict=True)
    )
    return Round(turns, points, seats // 2 if teams else seats)


def _stopgo(options: Mapping[str, Any], seats: int) -> Round:
    """The same 48 numbers are laid, however many share them."""
    return Round(56, 1, seats)


class Pace(NamedTuple):
    round: Callable[[Mapping[str, Any], int], Round]
    person_seconds: float
    computer_seconds: float
    """For one turn."""


PACES = {"skipbo": Pace(_skipbo, 15, 2.5), "stopgo": Pace(_stopgo, 8, 1)}
_MOST_WINS = 20


def minutes(game: str, players: Sequence[Player], options: Mapping[str, Any]) -> float:
    pace = PACES[game]
    each = pace.round(options, len(players))
    rounds = options["rounds"] or rounds_until(
        math.ceil(options["target"] / each.points), each.sides
    )
    seconds = [pace.computer_seconds if one.level else pace.person_seconds for one in players]
    return rounds * each.turns * sum(seconds) / len(seconds) / 60


@cache
def rounds_until(wins: int, sides: int) -> float:
    """The mean number of rounds until one of several equal sides has won that many."""
    if wins > _MOST_WINS:
        return rounds_until(_MOST_WINS, sides) * wins / _MOST_WINS
    # ways[n] counts the orders in which n rounds can be won with every side still short.
    ways = [1]
    for _ in range(sides):
        ways = [
            sum(
                math.comb(n, won) * ways[n - won] for won in range(wins) if 0 <= n - won < len(ways)
            )
            for n in range(len(ways) + wins - 1)
        ]
    return float(sum(count / sides**n for n, count in enumerate(ways)))
