"""Gradient descent on the samples. All weights lie in one flat array, which keeps Adam simple."""

from math import prod, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.learning.adam import Adam, descend
from ai.odds import chance_of
from ai.skipbo.features import ROWS, setting
from ai.skipbo.features.patterns import PATTERNS
from ai.skipbo.network import CORRECTION, LEAD, NARROW, WIDE, Floats, Network
from ai.skipbo.training import evaluator
from ai.skipbo.training.samples import (
    CHANCE_TARGET,
    EVEN,
    LEAD_TARGET,
    MARGIN,
    PER_CARD,
    SIDE_COUNT,
    Samples,
)
from game.rules.protocol import MAX_SEATS

_SHAPES = ((ROWS, WIDE), (NARROW, WIDE), (NARROW,), (2, NARROW), (MAX_SEATS + 1,), (PATTERNS,))

CHANCE_WEIGHT = 2.0
"""Of the cross-entropy of winning, against half the squared error of the lead."""

WEIGHT_DECAY = 0.02
_ADAM = Adam(np.float32(0.9), np.float32(0.998), np.float32(3e-3))


class Layers(NamedTuple):
    """The activations of one pass."""

    wide: Floats
    narrow: Floats
    back: Floats  # the loss's slopes by the first layer


def new_layers() -> Layers:
    return Layers(*(np.zeros(size, np.float32) for size in (WIDE, NARROW, WIDE)))


def flattened(network: Network) -> Floats:
    return np.concatenate([part.ravel() for part in network], dtype=np.float32)


def network_in(flat: Floats) -> Network:
    """A network whose arrays are views of `flat`."""
    parts = np.split(flat, np.cumsum([prod(shape) for shape in _SHAPES[:-1]]))
    return Network(*(part.reshape(shape) for part, shape in zip(parts, _SHAPES, strict=True)))


def random_weights(random: np.random.Generator) -> Floats:
    flat = np.zeros(sum(map(prod, _SHAPES)), np.float32)
    network = network_in(flat)
    network.rows[:] = random.normal(0, 0.001, network.rows.shape)
    network.rows[setting.SET_UP : setting.COUNTS] = 0.05  # one of these is always on: a bias
    network.hidden[:] = random.normal(0, sqrt(2 / WIDE), network.hidden.shape)
    network.hidden_bias[:] = 0.1
    network.output[LEAD] = random.normal(0, sqrt(1 / NARROW), NARROW)
    network.sharpness[:] = 1
    return flat


def add_gradient(
    network: Network,
    gradient: Network,
    layers: tuple[Layers, Layers],
    samples: Samples,
    batch: NDArray[np.int64],
) -> float:
    """Adds the gradient of the batch's mean loss; returns the mean squared error of differences.

    The chance of winning rests on the lead but does not pull at it: only the correction and the
    sharpness answer to it, so that its noisier target leaves the lead alone.
    """
    squared_error = 0.0
    for pair in batch:
        rows, patterns, facts = samples.rows[pair], samples.patterns[pair], samples.facts[pair]
        first = _errors(network, layers[0], rows[0], patterns[0], facts[0])
        second = _errors(network, layers[1], rows[1], patterns[1], facts[1])
        squared_error += (first[0] - second[0]) ** 2
        for half in range(2):
            contrast = samples.contrast[pair] * (1 - 2 * half)
            by_lead = (first[0] + second[0]) / 2 + contrast * (first[0] - second[0])
            by_log_odds = (first[1] + second[1]) / 2 + contrast * (first[1] - second[1])
            by_log_odds *= CHANCE_WEIGHT / len(batch)
            sides, advantage = int(facts[half, SIDE_COUNT]), (second if half else first)[2]
            gradient.sharpness[sides] += by_log_odds * advantage
            by_correction = by_log_odds * network.sharpness[sides] * facts[half, PER_CARD]
            slopes = np.float32(by_lead / len(batch)), np.float32(by_correction)
            _propagate(network, gradient, layers[half], rows[half], slopes)
            for index in range(patterns.shape[1]):
                gradient.patterns[patterns[half, index]] += slopes[LEAD]
    return squared_error / len(batch)


def _errors(
    network: Network,
    layers: Layers,
    rows: NDArray[np.int16],
    patterns: NDArray[np.int16],
    facts: Floats,
) -> tuple[float, float, float]:
    """By how much the lead and the chance exceed their targets, and what the sharpness scales."""
    total = layers.wide
    for unit in range(WIDE):
        total[unit] = 0
    for index in range(1, rows[0] + 1):
        row = rows[index]
        for unit in range(WIDE):
            total[unit] += network.rows[row, unit]
    for unit in range(WIDE):
        total[unit] = max(total[unit], np.float32(0))
    lead, correction = evaluator.outputs(network, total, layers.narrow)
    for index in range(len(patterns)):
        lead += network.patterns[patterns[index]]
    advantage = facts[MARGIN] + facts[PER_CARD] * (lead + correction)
    log_odds = facts[EVEN] + network.sharpness[int(facts[SIDE_COUNT])] * advantage
    return lead - facts[LEAD_TARGET], chance_of(log_odds) - facts[CHANCE_TARGET], advantage


def _propagate(
    network: Network,
    gradient: Network,
    layers: Layers,
    rows: NDArray[np.int16],
    slopes: tuple[np.float32, np.float32],
) -> None:
    """Back through the layers, from the loss's slopes by the two outputs."""
    wide, back = layers.wide, layers.back
    for unit in range(WIDE):
        back[unit] = 0
    for narrow in range(NARROW):
        if layers.narrow[narrow] > 0:
            gradient.output[LEAD, narrow] += slopes[LEAD] * layers.narrow[narrow]
            gradient.output[CORRECTION, narrow] += slopes[CORRECTION] * layers.narrow[narrow]
            slope = slopes[LEAD] * network.output[LEAD, narrow]
            slope += slopes[CORRECTION] * network.output[CORRECTION, narrow]
            gradient.hidden_bias[narrow] += slope
            for unit in range(WIDE):
                gradient.hidden[narrow, unit] += slope * wide[unit]
            for unit in range(WIDE):
                back[unit] += slope * network.hidden[narrow, unit]
    for unit in range(WIDE):
        back[unit] *= np.float32(wide[unit] > 0)
    for index in range(1, rows[0] + 1):
        row = rows[index]
        for unit in range(WIDE):
            gradient.rows[row, unit] += back[unit]


def adam_step(weights: Floats, gradient: Floats, mean: Floats, spread: Floats, rate: float) -> None:
    """Also clears the gradient. The caller warms the rate up, in place of a bias correction."""
    step, kept = np.float32(rate), np.float32(1 - rate * WEIGHT_DECAY)
    for at in range(len(weights)):
        change, mean[at], spread[at] = descend(_ADAM, step, gradient[at], mean[at], spread[at])
        weights[at], gradient[at] = kept * weights[at] - change, 0
