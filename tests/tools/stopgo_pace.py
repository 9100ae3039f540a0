"""How long a round of Stop & go + takes.

python -m tests.tools.stopgo_pace LEVEL SEATS ROUNDS [must_lay|always_lay]
"""

import statistics
import sys

from ai.stopgo.bots import make_bot
from game.rules.stopgo.model import END
from tests.fixtures.games import new_match


def turns_of(level_number, seats, deal, rule):
    """The turns of a round with that option, and how many of them laid nothing."""
    current = new_match("stopgo", seats, {rule: True}, deal).round
    bots = [make_bot(level_number, seat) for seat in range(seats)]
    turns, empty = 1, 0
    while not current.outcome:
        view = current.view()
        move = bots[view.seat].choose(view)
        turns += move == END
        empty += move == END and not view.laid
        current.play(move)
    return turns, empty


if __name__ == "__main__":
    level_number, seats, rounds = map(int, sys.argv[1:4])
    rule = sys.argv[4] if sys.argv[4:] else "must_lay"
    turns, empty = zip(
        *(turns_of(level_number, seats, deal + 1, rule) for deal in range(rounds)), strict=True
    )
    margin = 1.96 * statistics.stdev(turns) / rounds**0.5
    print(f"{statistics.fmean(turns):.1f} ± {margin:.1f} turns a round, at most {max(turns)}")
    print(f"{sum(empty) / sum(turns):.1%} with nothing laid")
