"""Tunes the weights of the rules of thumb by self-play: `python -m ai.stopgo.tune SEATS`.

An evolution strategy: pairs of opposite random changes play the same deals, and the weights move
towards whichever of each pair won more. It prints weights to be pasted into `weights.py`.
"""

import argparse
import random
import statistics
from collections.abc import Sequence

from ai.stopgo.bits import BIT_OF, ONES
from ai.stopgo.playout import Style, play_out
from ai.stopgo.policy import Policy, Weights
from ai.stopgo.position import Position, World
from ai.stopgo.weights import GREEDY, weights_for
from game.rules.stopgo.model import HAND_SIZE, deck

PAIRS = 16
DEALS = 300
SPREAD = 0.5
GREEDY_TABLES = 0.3
"""The share of deals played against opponents who lay whatever they can."""
_SCALES = [
    0.25 if name.startswith("per_") or name == "card" else 1.0 for name in Weights._fields
] * 2


def _phases(vector: Sequence[float]) -> tuple[Weights, Weights]:
    half = len(vector) // 2
    return Weights(*vector[:half]), Weights(*vector[half:])


def _style(vector: Sequence[float]) -> Style:
    drawing, ending = _phases(vector)
    return Policy(drawing).choose, Policy(ending).choose


def fresh_deal(seats: int, rng: random.Random) -> tuple[Position, World]:
    """A fresh deal, as the end of an imagined turn of a random dealer."""
    cards = [BIT_OF[card] for card in deck(2)]
    rng.shuffle(cards)
    dealt = HAND_SIZE * seats
    world = World([sum(cards[seat:dealt:seats]) for seat in range(seats)], cards[dealt:])
    dealer = rng.randrange(seats)
    position = Position(
        dealer, world.hands[dealer], ONES, (0,) * seats, 0, True, 0, (HAND_SIZE,) * seats, 0, ()
    )
    return position, world


def _win_rate(style: Style, tables: Sequence[tuple[Position, World, Style]]) -> float:
    won = 0.0
    for position, world, rival in tables:
        won += play_out(position, world, 0, 0, [style] + [rival] * (position.seats - 1))[0]
    return won / len(tables)


def tune(seats: int, generations: int, rng: random.Random) -> tuple[Weights, Weights]:
    vector = [weight for phase in weights_for(seats) for weight in phase]
    greedy = _style([*GREEDY, *GREEDY])
    past = [_style(vector)]
    for generation in range(generations):
        tables = [
            (*fresh_deal(seats, rng), greedy if rng.random() < GREEDY_TABLES else rng.choice(past))
            for _ in range(DEALS)
        ]
        changes = [[rng.gauss(0, SPREAD * scale) for scale in _SCALES] for _ in range(PAIRS)]
        leads = [
            _win_rate(_style([w + d for w, d in zip(vector, change, strict=True)]), tables)
            - _win_rate(_style([w - d for w, d in zip(vector, change, strict=True)]), tables)
            for change in changes
        ]
        step = (2 - 1.5 * generation / generations) / (PAIRS * (statistics.pstdev(leads) or 1))
        for change, lead in zip(changes, leads, strict=True):
            vector = [w + step * lead * d for w, d in zip(vector, change, strict=True)]
        past = [*past[-9:], _style(vector)]
        if generation % 10 == 9:
            rate = _win_rate(past[-1], [(*fresh_deal(seats, rng), greedy) for _ in range(2000)])
            print(f"# generation {generation + 1}: {rate:.1%} against greedy play", flush=True)
    return _phases([round(weight, 2) for weight in vector])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seats", type=int, choices=range(2, 7))
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print(tune(args.seats, args.generations, random.Random(args.seed)))


if __name__ == "__main__":
    main()
