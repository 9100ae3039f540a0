"""How well the rating finds a player's strength: `python -m tests.tools.climb [PLAYERS]`.

Simulated players, each exactly as strong as one level, play 30 rated duels, each against the
open character nearest to their rating. Results are drawn by the chances that the ratings give.
Run it again whenever the levels' ratings change, and put its table into docs/developers/rating.md.
It fails if a share is below four in five.
"""

import argparse
import sys
from random import Random

from game.match.facts import RoundFacts
from game.match.levels import LADDER
from game.match.record import Player
from game.progress.journey import Way
from game.progress.parts import Event
from game.progress.protocol import nearest_level, opponent_at
from game.progress.rating import skill_in
from game.progress.strength import Estimate, chance
from game.storage.summary import Summary

ROUNDS, WANTED = 30, 0.8
TABLES = {f"Skip-Bo, stock {stock}": ("skipbo", stock) for stock in (10, 20, 30)}
TABLES["Stop & go +"] = "stopgo", 8
"""Each game with the cards that a player begins with."""


def by_name(player):
    return None if player.level or player.name == "Guest" else player.name


def result(players, winners, game="skipbo", cards=20, lead=1, facts=None, **fields):
    """A game of one round. A player is a name, or a level."""
    seated = tuple(Player(p) if isinstance(p, str) else Player("", LADDER[p - 1]) for p in players)
    left = tuple(0 if seat in winners else lead for seat in range(len(seated)))
    usual = {"finished": True, "unaided": True, "began": (cards,) * len(seated), "left": left}
    played = RoundFacts(winners=winners, **usual | (facts or {}))
    scores, when = (0,) * len(seated), "2026-01-01T12:00:00+00:00"
    id = fields.pop("id", "a")
    return Summary(
        id, game, seated, scores, winners, 1, False, when, False, facts=(played,), **fields
    )


def climb(game, cards, strength, luck):
    """The journey of one player after all the rounds."""
    own, way = Estimate(opponent_at(game, strength).rating), Way(by_name, "Ada", game)
    for _ in range(ROUNDS):
        journey = way.journey
        level_number = min(journey.furthest, nearest_level(game, journey.rating.points))
        odds = chance(own, Estimate(opponent_at(game, level_number).rating), skill_in(game, cards))
        winner = 0 if luck.random() < odds else 1
        way.add(
            Event(result(("Ada", level_number), (winner,), game, cards, facts={"rated": (0,)}), 0)
        )
    return way.journey


def share_placed(game, cards, strength, players, seed):
    """Of the players, those whose rating is nearest to their own level or to one beside it."""
    luck = Random(f"{seed} {game} {cards} {strength}")
    ratings = (climb(game, cards, strength, luck).rating.points for _ in range(players))
    return sum(abs(nearest_level(game, rating) - strength) <= 1 for rating in ratings) / players


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="?", type=int, default=400, help="for each level")
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    print("| Level |", *(f"{level_number} |" for level_number in range(1, len(LADDER) + 1)))
    print("|---" * (len(LADDER) + 1) + "|")
    least = 1
    for title, (game, cards) in TABLES.items():
        shares = [
            share_placed(game, cards, k, args.players, args.seed) for k in range(1, len(LADDER) + 1)
        ]
        least = min(least, *shares)
        print(f"| {title} |", *(f"{share:.0%} |" for share in shares), flush=True)
    margin = 1.96 * (least * (1 - least) / args.players) ** 0.5
    print(f"least: {least:.1%} ± {margin:.1%} (95%)")
    sys.exit(least < WANTED)


if __name__ == "__main__":
    main()
