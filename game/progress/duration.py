"""About how long a match takes.

The turns and points are means of 100 rounds among computers of level 4, from
`tests.tools.round_lengths`. A computer's seconds are those of the table at normal speed; a
person's are a guess.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from game.match.record import Player
from game.progress.protocol import PROGRESS

_MOST_WINS = 20


def minutes(game: str, players: Sequence[Player], options: Mapping[str, Any]) -> float:
    pace = PROGRESS[game].pace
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
