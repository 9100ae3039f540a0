"""Fills up a game's puzzles in assets/puzzles: `python -m ai.puzzles GAME`."""

import argparse
from collections import Counter

from ai.puzzles.mine import finds_in, select
from ai.registry import games_with
from assets import asset
from game.match.documents import to_json
from game.puzzles.collection import puzzles_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games_with("miner"))
    parser.add_argument("--rounds", type=int, default=700, help="how many rounds to play")
    parser.add_argument("--first", type=int, default=0, help="the first round's number")
    args = parser.parse_args()
    rounds = range(args.first, args.first + args.rounds)
    finds = [find for number in rounds for find in finds_in(args.game, number)]
    kept = puzzles_of(args.game)
    chosen = select(finds, kept)
    asset(f"puzzles/{args.game}.jsonl").write_bytes(b"".join(to_json(p) + b"\n" for p in chosen))
    print(f"Added {len(chosen) - len(kept)} of {len(finds)} puzzles. Without those of the day:")
    listed = [each for each in chosen if not each.daily]
    print("goals:", dict(Counter(each.goal for each in listed)))
    print("themes:", dict(Counter(theme for each in listed for theme in each.themes)))


if __name__ == "__main__":
    main()
