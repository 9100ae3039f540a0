"""How many rounds end blocked at a table of Skip-Bo's level 8 with one deck."""

import argparse

from ai.arena.games import play_round
from ai.arena.plan import MAX_MOVES
from ai.arena.report import interval
from ai.skipbo.bots import make_bot
from tests.fixtures.games import new_match


def is_blocked(seats: int, stock: int, deal: int) -> bool:
    """A round that is cut off counts too."""
    current = new_match("skipbo", seats, {"stock": stock, "decks": 1}, deal).round
    play_round(current, [make_bot(8, 0) for _ in range(seats)], MAX_MOVES)
    return all(seat.stock for seat in current.state.seats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "seats", "stock", "rounds":
        parser.add_argument(name, type=int)
    args = parser.parse_args()
    blocked = [is_blocked(args.seats, args.stock, deal + 1) for deal in range(args.rounds)]
    low, high = interval(blocked, 1)
    print(f"{sum(blocked)} of {args.rounds} rounds blocked ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
