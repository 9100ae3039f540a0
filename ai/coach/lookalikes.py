"""Makes the table behind "plays like", and checks it on other deals.

python -m ai.coach.lookalikes make
python -m ai.coach.lookalikes check --astray 0.5
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from ai import registry
from ai.coach import likeness
from ai.coach.likeness import GRADES, Agreement, Counts
from assets import asset
from game.match.levels import LADDER
from game.match.marks import played_like
from game.match.match import Match
from game.match.record import Player
from game.match.undo import ends_decision
from game.rules.protocol import Move

AIMLESS = "aimless"
_PLAYERS = (*LADDER, AIMLESS)
_SEEDS = {"make": "make", "check": "other deals"}
_SEATS = (2, 2, 2, 3, 4)
_MOST_MOVES = 240
"""By then every seat has made more decisions than are compared."""


class _Aimless:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: Any) -> Move:
        move: Move = self._rng.choice(view.legal)
        return move


def seats_of(game: str, rounds: int, seed: str, astray: float) -> dict[str, list[list[Agreement]]]:
    """So many rounds of each player. That share of the decisions is left to any other player."""
    rng = random.Random(seed)
    found: dict[str, list[list[Agreement]]] = {name: [] for name in _PLAYERS}
    while wanted := [name for name in _PLAYERS if len(found[name]) < rounds]:
        seats = rng.choice(_SEATS)
        names = [*rng.sample(wanted, len(wanted)), *rng.sample(LADDER, seats)][:seats]
        current = Match.new(game, list(map(Player, names)), {}, rng.randrange(10**9)).round
        while not current.outcome and len(current.steps) < _MOST_MOVES:
            if not current.steps or ends_decision(current.steps[-1]):
                name = rng.choice(_PLAYERS) if rng.random() < astray else names[current.turn]
                own_seed = rng.randrange(10**9)
                bot = _Aimless(rng) if name == AIMLESS else registry.make_bot(game, name, own_seed)
            current.play(bot.choose(current.view()))
        for seat, name in enumerate(names):
            if len(found[name]) < rounds:
                found[name].append(likeness.agreements(current, seat))
    return found


def counts_of(found: dict[str, list[list[Agreement]]]) -> Counts:
    return [
        [
            [sum(each[level] == grade for seat in own for each in seat) for grade in range(GRADES)]
            for level in range(len(LADDER))
        ]
        for own in found.values()
    ]


def report(found: dict[str, list[list[Agreement]]], counts: Counts) -> Iterator[str]:
    weights = likeness.weights_from(counts)
    yield "recognised as itself/within a level/as nobody, from one round and from five"
    for number, (name, own) in enumerate(found.items(), 1):
        fits, line = [likeness.fit(each, weights) for each in own], f"{name:9}"
        for size in (1, 5):
            starts = range(0, len(fits) - size + 1, size)
            said = [played_like(fits[start : start + size]) for start in starts]
            gaps = [abs(LADDER.index(level) + 1 - number) for level in said if level]
            near = sum(gap <= 1 for gap in gaps)
            line += f"{f'{gaps.count(0)}/{near}/{said.count(None)} of {len(said)}':>20}"
        yield line


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.coach.lookalikes")
    parser.add_argument("task", choices=_SEEDS)
    parser.add_argument("--game", choices=registry.games_with("coach"), help="all, if missing")
    parser.add_argument("--rounds", type=int, default=20, help="of each level")
    parser.add_argument("--astray", type=float, default=0, help="the share left to other players")
    args = parser.parse_args(arguments)
    tables = likeness.shipped()
    for game in [args.game] if args.game else registry.games_with("coach"):
        found = seats_of(game, args.rounds, _SEEDS[args.task], args.astray)
        if args.task == "make":
            tables[game] = counts_of(found)
            asset(likeness.TABLE).write_bytes(msgspec.json.encode(tables) + b"\n")
        else:
            print(game, *report(found, tables[game]), sep="\n")


if __name__ == "__main__":
    main()
