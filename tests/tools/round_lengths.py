"""Measures how long rounds are, for the estimates in game/progress/GAME/pace.py.

uv run python -m tests.tools.round_lengths [ROUNDS] [FIRST_DEAL]
"""

import sys
from statistics import mean

from ai.registry import make_bot
from game.match.chosen_options import ChosenOptions
from game.match.match import Match
from game.match.record import Player
from game.rules import GAMES

LEVEL = "casual"
TABLES = [
    *(("skipbo", seats, {"stock": stock}) for seats in range(2, 7) for stock in (10, 30)),
    *(("skipbo", seats, {"stock": n, "teams": True}) for seats in (4, 6) for n in (10, 30)),
    *(("stopgo", seats, {"must_lay": must}) for must in (True, False) for seats in range(2, 7)),
    *(("stopgo", seats, {"always_lay": True}) for seats in range(2, 7)),
]


def offered(game, seats, chosen):
    return ChosenOptions(GAMES[game], chosen, seats).granted(seats)


def measure(game, seats, options, deals):
    """The mean number of turns in a round, and of the winner's points."""
    turns, points = [], []
    for deal in deals:
        current = Match.new(game, [Player("Bot", LEVEL)] * seats, options, deal).round
        bots, taken = [make_bot(game, LEVEL, deal + seat) for seat in range(seats)], 1
        while not current.outcome:
            seat = current.turn
            current.play(bots[seat].choose(current.view()))
            taken += current.turn != seat
        turns.append(taken)
        points.append(max(current.outcome.points))
    return mean(turns), mean(points)


def main(rounds="40", first="1"):
    deals = range(int(first), int(first) + int(rounds))
    for game, seats, chosen in TABLES:
        turns, points = measure(game, seats, offered(game, seats, chosen), deals)
        print(
            f"{game}, {seats} seats, {chosen}: {turns:.0f} turns, {points:.0f} points", flush=True
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
