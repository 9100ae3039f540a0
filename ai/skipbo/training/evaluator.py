"""The network one node at a time, for compiled self-play.

Neighbouring nodes share most of their rows, so the first layer's sum is kept and only updated.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.skipbo.features import MAX_ROWS, encode_builds, encode_cards, encode_setting
from ai.skipbo.features.patterns import census_of, patterns_of
from ai.skipbo.network import CORRECTION, LEAD, NARROW, WIDE, Floats, Network
from ai.skipbo.situation import Situation
from game.rules.skipbo.model import TOP

SETTING, BUILDS, CARDS = range(3)
_ZERO = np.float32(0)


class Workspace(NamedTuple):
    summed: NDArray[np.int64]  # by group: the rows that are in `total`
    counts: NDArray[np.int64]  # by group: how many
    fresh: NDArray[np.int64]  # the rows of one group; then which of them have changed
    total: NDArray[np.int16]
    wide: Floats
    narrow: Floats


def new_workspace() -> Workspace:
    return Workspace(
        np.zeros((3, MAX_ROWS), np.int64),
        np.zeros(3, np.int64),
        np.zeros(2 * MAX_ROWS, np.int64),
        np.zeros(WIDE, np.int16),
        np.zeros(WIDE, np.float32),
        np.zeros(NARROW, np.float32),
    )


def begin(network: Network, work: Workspace, situation: Situation) -> None:
    for unit in range(WIDE):
        work.total[unit] = 0
    for group in range(3):
        work.counts[group] = 0
    _update_sum(network.rows, work, SETTING, encode_setting(situation, work.fresh))


def set_builds(network: Network, work: Workspace, situation: Situation, node: int) -> None:
    _update_sum(network.rows, work, BUILDS, encode_builds(situation, node, work.fresh))


def judge(
    network: Network, work: Workspace, situation: Situation, node: int
) -> tuple[float, float]:
    """The lead and its correction at a node, whose builds must have been set."""
    _update_sum(network.rows, work, CARDS, encode_cards(situation, node, work.fresh))
    for unit in range(WIDE):
        work.wide[unit] = max(np.float32(work.total[unit]), _ZERO)
    lead: Any
    lead, correction = outputs(network, work.wide, work.narrow)
    census, weights = census_of(situation, node), network.patterns
    for number in range(1, TOP + 1):
        a, b, c, d = patterns_of(census, number)
        lead += weights[a] + weights[b] + weights[c] + weights[d]
    return float(lead), float(correction)


def _update_sum(rows: NDArray[np.int16], work: Workspace, group: int, count: int) -> None:
    fresh, summed, total = work.fresh, work.summed, work.total
    if work.counts[group] == 0:
        work.counts[group] = count
        for index in range(count):
            new = summed[group, index] = fresh[index]
            for unit in range(WIDE):
                total[unit] += rows[new, unit]
        return
    end = MAX_ROWS
    for index in range(count):  # without a branch, which would often be mispredicted
        fresh[end] = index
        end += fresh[index] != summed[group, index]
    for changed in range(MAX_ROWS, end):
        index = fresh[changed]
        new, old = fresh[index], summed[group, index]
        for unit in range(WIDE):
            total[unit] += rows[new, unit] - rows[old, unit]
        summed[group, index] = new


def outputs(network: Network, wide: Floats, narrow: Floats) -> tuple[np.float32, np.float32]:
    """From the first layer's activations. Leaves the second's in `narrow`."""
    hidden = network.hidden
    for first in range(0, NARROW, 4):  # four sums at once share each load
        a = b = c = d = _ZERO
        for unit in range(WIDE):
            a += wide[unit] * hidden[first, unit]
            b += wide[unit] * hidden[first + 1, unit]
            c += wide[unit] * hidden[first + 2, unit]
            d += wide[unit] * hidden[first + 3, unit]
        narrow[first], narrow[first + 1], narrow[first + 2], narrow[first + 3] = a, b, c, d
    lead = correction = _ZERO
    for unit in range(NARROW):
        active = max(narrow[unit] + network.hidden_bias[unit], _ZERO)
        narrow[unit] = active
        lead += active * network.output[LEAD, unit]
        correction += active * network.output[CORRECTION, unit]
    return lead, correction
