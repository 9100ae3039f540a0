"""Moves the network's weights towards the targets of self-play, with Adam."""

import numpy as np

from ai.learning.adam import Adam, descend
from ai.stopgo.inputs import FACT_INPUTS, FACT_STARTS, FACTS, STOPPERS
from ai.stopgo.network import (
    LAST_WIDTH,
    PATTERN_INPUTS,
    WIDTH,
    Floats,
    Rows,
    Weights,
    chance,
    forward,
)
from game.rules.protocol import MAX_SEATS

_MOMENTUM, _MEMORY = 0.9, 0.999
_ADAM = Adam(np.float32(_MOMENTUM), np.float32(_MEMORY), np.float32(1e-7))
_STOPPER_INPUTS = np.eye(MAX_SEATS + 1, dtype=np.float32)


def untrained(rng: np.random.Generator) -> Weights:
    def noise(spread: float, *shape: int) -> Floats:
        return rng.normal(0, spread, shape).astype(np.float32)

    return Weights(
        patterns=noise(0.1, PATTERN_INPUTS.shape[1], WIDTH),
        stoppers=noise(0.02, len(_STOPPER_INPUTS), WIDTH),
        facts=noise(0.02, FACT_INPUTS, 2 * WIDTH),
        table=noise(0.08, WIDTH, WIDTH),
        last=noise(0.15, WIDTH, LAST_WIDTH),
        last_bias=noise(0.02, LAST_WIDTH),
        output=noise(0.1, LAST_WIDTH),
    )


def gradient(weights: Weights, rows: Rows, targets: Floats) -> Weights:
    """Of the mean cross-entropy."""
    layers = forward(weights, rows)
    error = (chance(layers.log_odds) - targets) / len(rows)
    last = error[:, None] * weights.output * (layers.last > 0)
    table = last @ weights.last.T * (layers.table > 0)
    colours = (table @ weights.table.T)[:, None] * (layers.colours > 0)
    facts = np.zeros((len(rows), FACT_INPUTS), np.float32)
    np.put_along_axis(facts, rows[:, FACTS:] + FACT_STARTS, 1, axis=1)
    each_colour = colours.reshape(-1, WIDTH)
    return Weights(
        patterns=PATTERN_INPUTS[rows[:, :STOPPERS].ravel()].T @ each_colour,
        stoppers=_STOPPER_INPUTS[rows[:, STOPPERS:FACTS].ravel()].T @ each_colour,
        facts=facts.T @ np.hstack([colours.sum(axis=1), table]),
        table=layers.colours.sum(axis=1).T @ table,
        last=layers.table.T @ last,
        last_bias=last.sum(axis=0),
        output=error @ layers.last,
    )


class Learner:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._averages = [(np.zeros_like(part), np.zeros_like(part)) for part in weights]
        self._steps = 0

    def step(self, rows: Rows, targets: Floats, rate: float) -> None:
        self._steps += 1
        rate *= (1 - _MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        slopes = gradient(self.weights, rows, targets)
        for part, slope, (mean, spread) in zip(self.weights, slopes, self._averages, strict=True):
            change, mean[:], spread[:] = descend(_ADAM, np.float32(rate), slope, mean, spread)
            part -= change
