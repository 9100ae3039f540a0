"""How hard each stage is: `python -m tests.tools.stages GAME [SPOT ...]`, with spots like 3.2.

The level that a player there has just beaten takes the person's seat; at the first place, level 1.
It fails if a stage is won outside 35 to 70% of the time, or 80% at the first place.
"""

import argparse
import sys
from math import sqrt
from random import Random

from ai.arena.games import play_round
from ai.registry import make_bot
from game.match.chance import MAX_DEAL
from game.match.levels import LADDER
from game.match.race import race_of
from game.match.record import Player, StageNote
from game.progress.stages import match_for, spots_of, stage_at, twist_named

LEAST, MOST, MOST_AT_FIRST = 0.35, 0.70, 0.80
_MOST_MOVES = 20_000


def is_won(game, note, dice):
    stage = stage_at(game, (note.place, note.number))
    levels = [LADDER[number - 1] for number in (max(note.place - 1, 1), *stage.others)]
    players = [Player("", level) for level in levels]
    played = match_for(game, players, note, 0, dice.randint(1, MAX_DEAL)).round
    play_round(played, [make_bot(game, each, dice.getrandbits(31)) for each in levels], _MOST_MOVES)
    winners = played.outcome.winners if played.outcome else ()
    return twist_named(game, stage.twist).is_won(0, winners, race_of(played).closers)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("spots", nargs="*")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--eased", action="store_true", help="the easier way, which has no bounds")
    args = parser.parse_args()
    spots = [tuple(map(int, each.split("."))) for each in args.spots] or spots_of(args.game)
    missed = 0
    for place, number in spots:
        note, dice = StageNote(place, number, args.eased), Random(f"{args.seed}/{place}/{number}")
        share = sum(is_won(args.game, note, dice) for _ in range(args.rounds)) / args.rounds
        margin = 1.96 * sqrt(share * (1 - share) / args.rounds)
        fits = args.eased or LEAST <= share <= (MOST_AT_FIRST if place == 1 else MOST)
        missed += not fits
        name = stage_at(args.game, (place, number)).twist or "duel"
        print(
            f"{place}.{number} {name:12} {share:4.0%} ± {margin:.0%}{'' if fits else ' !'}",
            flush=True,
        )
    sys.exit(missed > 0)


if __name__ == "__main__":
    main()
