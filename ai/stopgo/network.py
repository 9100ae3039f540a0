"""A small network that gives a seat's odds of winning the round.

Every colour passes through the same first layer, and the results are added, so what is learnt
about red holds for blue.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.stopgo.inputs import FACT_STARTS, FACTS, STOPPERS, pattern_inputs
from assets import asset

Floats = NDArray[np.float32]
Rows = NDArray[np.int64]

WIDTH = 64
LAST_WIDTH = 32


class Weights(NamedTuple):
    patterns: Floats
    stoppers: Floats
    facts: Floats
    """The first half of each line feeds the colours' layer, the second the table's."""
    table: Floats
    last: Floats
    last_bias: Floats
    output: Floats

    @classmethod
    def load(cls, path: Path) -> "Weights":
        with np.load(path) as stored:
            return cls(*(stored[name] for name in cls._fields))


class Layers(NamedTuple):
    colours: Floats
    table: Floats
    last: Floats
    log_odds: Floats


PATTERN_INPUTS = pattern_inputs()


def forward(weights: Weights, rows: Rows) -> Layers:
    facts = weights.facts[rows[:, FACTS:] + FACT_STARTS].sum(axis=1)
    patterns = PATTERN_INPUTS[rows[:, :STOPPERS].ravel()] @ weights.patterns
    colours = patterns.reshape(len(rows), -1, WIDTH) + weights.stoppers[rows[:, STOPPERS:FACTS]]
    colours = np.maximum(colours + facts[:, None, :WIDTH], 0)
    table = np.maximum(colours.sum(axis=1) @ weights.table + facts[:, WIDTH:], 0)
    last = np.maximum(table @ weights.last + weights.last_bias, 0)
    return Layers(colours, table, last, last @ weights.output)


def chance(log_odds: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(log_odds / 2)) / 2
    return chances


@cache
def shipped(duel: bool, always_lay: bool = False) -> Weights:
    """Two seats play another game than three to six, and so do those who may never hold back."""
    name = ("duel" if duel else "crowd") + ("-always-lay" if always_lay else "")
    return Weights.load(asset(f"weights/stopgo-{name}.npz"))
