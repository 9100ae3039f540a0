"""What the network learns from: pairs of stops, the one played and one that might have been."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.skipbo.features import MAX_ROWS
from ai.skipbo.features.patterns import KINDS, census_of, patterns_of
from ai.skipbo.network import Floats
from ai.skipbo.node import STOCK_PLAYED
from ai.skipbo.race import standing
from ai.skipbo.situation import SIDES, Situation
from ai.skipbo.training import evaluator
from ai.skipbo.training.practice import Practice
from game.rules.skipbo.model import TOP

PLAYED, ALTERNATIVE = 0, 1

EVEN, MARGIN, PER_CARD, SIDE_COUNT, LEAD_TARGET, CHANCE_TARGET = range(6)


class Samples(NamedTuple):
    rows: NDArray[np.int16]  # by pair and half: how many rows, then the rows
    patterns: NDArray[np.int16]  # by pair and half
    facts: Floats  # by pair and half: EVEN to CHANCE_TARGET
    contrast: Floats  # by pair: how much the difference between its halves counts
    written: NDArray[np.int64]  # one number: how many pairs are filled in


def new_samples(capacity: int) -> Samples:
    return Samples(
        np.zeros((capacity, 2, 2 * MAX_ROWS), np.int16),
        np.zeros((capacity, 2, KINDS * TOP), np.int16),
        np.zeros((capacity, 2, CHANCE_TARGET + 1), np.float32),
        np.zeros(capacity, np.float32),
        np.zeros(1, np.int64),
    )


def joined(stores: Iterable[Samples]) -> Samples:
    filled = [[array[: store.written[0]].copy() for array in store[:-1]] for store in stores]
    rows, patterns, facts, contrast = map(np.concatenate, zip(*filled, strict=True))
    return Samples(rows, patterns, facts, contrast, np.array([len(rows)]))


def add_pair(
    samples: Samples,
    practice: Practice,
    situation: Situation,
    stops: tuple[int, int],
    contrast: float,
) -> int:
    """Returns where the pair is kept; its targets are filled in when the round is over."""
    network, work = practice.network, practice.work
    pair: int = samples.written[0]
    samples.written[0] += 1
    samples.contrast[pair] = contrast
    evaluator.begin(network, work, situation)
    for half, stop in enumerate(stops):
        evaluator.set_builds(network, work, situation, stop)
        evaluator.judge(network, work, situation, stop)
        rows, facts = samples.rows[pair, half], samples.facts[pair, half]
        rows[0] = 0
        for group in range(len(work.counts)):
            for index in range(work.counts[group]):
                rows[0] += 1
                rows[rows[0]] = work.summed[group, index]
        census = census_of(situation, stop)
        for number in range(TOP):
            for kind, pattern in enumerate(patterns_of(census, number + 1)):
                samples.patterns[pair, half, KINDS * number + kind] = pattern
        played = int(stop & STOCK_PLAYED != 0)
        facts[EVEN], facts[MARGIN], facts[PER_CARD] = standing(situation, played)
        facts[SIDE_COUNT] = situation[SIDES]
    return pair
