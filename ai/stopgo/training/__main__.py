"""Trains a network by self-play: `python -m ai.stopgo.training duel|crowd FILE`.

FILE is saved as it goes. Run the same command again to go on where it stopped.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from ai.learning import checkpoint
from ai.stopgo.inputs import ROW
from ai.stopgo.network import PATTERN_INPUTS, Weights, shipped
from ai.stopgo.training import compiled
from ai.stopgo.training.learner import Learner, untrained

POSITIONS = 40_000
"""Played in each generation."""
LEARNT_FROM = 0.5
"""Neighbouring positions teach nearly the same, so only this share of them is used."""
BATCH = 512
FIRST_RATE, LAST_RATE = 2e-3, 3e-5
SAVE_EVERY = 50


def _resume(path: Path, duel: bool, always_lay: bool) -> tuple[Weights, int, int]:
    if not path.exists():
        return shipped(duel) if always_lay else untrained(np.random.default_rng(0)), 0, 0
    with np.load(path) as stored:
        return Weights.load(path), int(stored["generation"]), int(stored["rounds"])


def train(duel: bool, always_lay: bool, path: Path, generations: int) -> None:
    weights, done, rounds = _resume(path, duel, always_lay)
    learner = Learner(weights)
    rows, targets = np.zeros((POSITIONS, ROW), np.int64), np.zeros(POSITIONS, np.float32)
    for generation in range(done + 1, generations + 1):
        by_pattern = PATTERN_INPUTS @ weights.patterns
        played, count = compiled.play_rounds(
            weights, by_pattern, duel, always_lay, rows, targets, generation
        )
        rounds += played
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - generation / generations)
        order = np.random.default_rng(generation).permutation(count)
        for start in range(0, int(count * LEARNT_FROM), BATCH):
            batch = order[start : start + BATCH]
            learner.step(rows[batch], targets[batch], rate)
        if generation % SAVE_EVERY == 0 or generation == generations:
            checkpoint.save(path, **weights._asdict(), generation=generation, rounds=rounds)
            seconds = time.process_time()
            print(f"generation {generation}: {rounds:,} rounds, {seconds:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=("duel", "crowd"), help="two seats, or three to six")
    parser.add_argument("file", type=Path)
    parser.add_argument("--generations", type=int, default=3000)
    parser.add_argument(
        "--always-lay",
        action="store_true",
        help="for that house rule, starting from the network that is shipped for the other rules",
    )
    args = parser.parse_args()
    train(args.table == "duel", args.always_lay, args.file, args.generations)


if __name__ == "__main__":
    main()
