"""The network one node at a time, for compiled self-play.

Neighbouring nodes share most of their rows, so the first layer's sum is kept and only updated.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.skipbo.features import MAX_ROWS, encode_builds, encode_cards, encode_setting
from ai.skipbo.network import CORRECTION, LEAD, NARROW, WIDE, Floats, Network
from ai.skipbo.situation import Situation

SETTING, BUILDS, CARDS = range(3)
_ZERO = np.float32(0)


class Workspace(NamedTuple):
    summed: NDArray[np.int64]  # by group: the rows that are in `total`
    counts: NDArray[np.int64]  # by group: how many
    fresh: NDArray[np.int64]
    total: Floats
    wide: Floats
    narrow: Floats


def new_workspace() -> Workspace:
    return Workspace(
        np.zeros((3, MAX_ROWS), np.int64),
        np.zeros(3, np.int64),
        np.zeros(MAX_ROWS, np.int64),
        np.zeros(WIDE, np.float32),
        np.zeros(WIDE, np.float32),
        np.zeros(NARROW, np.float32),
    )


def begin(network: Network, work: Workspace, situation: Situation) -> None:
    for unit in range(WIDE):
        work.total[unit] = 0
    for group in range(3):
        work.counts[group] = 0
    _update_sum(network, work, SETTING, encode_setting(situation, work.fresh))


def set_builds(network: Network, work: Workspace, situation: Situation, node: int) -> None:
    _update_sum(network, work, BUILDS, encode_builds(situation, node, work.fresh))


def set_cards(network: Network, work: Workspace, situation: Situation, node: int) -> None:
    _update_sum(network, work, CARDS, encode_cards(situation, node, work.fresh))


def _update_sum(network: Network, work: Workspace, group: int, count: int) -> None:
    rows, total = network.rows, work.total
    for index in range(count):
        new, old = work.fresh[index], work.summed[group, index]
        if work.counts[group] == 0:
            for unit in range(WIDE):
                total[unit] += rows[new, unit]
        elif new != old:
            for unit in range(WIDE):
                total[unit] += rows[new, unit] - rows[old, unit]
        work.summed[group, index] = new
    work.counts[group] = count


def outputs(network: Network, work: Workspace) -> tuple[float, float]:
    """The lead and its correction. Leaves both layers' activations in the workspace."""
    wide, hidden = work.wide, network.hidden
    for unit in range(WIDE):
        wide[unit] = max(work.total[unit], _ZERO)
    for first in range(0, NARROW, 4):  # four sums at once share each load
        a = b = c = d = _ZERO
        for unit in range(WIDE):
            a += wide[unit] * hidden[first, unit]
            b += wide[unit] * hidden[first + 1, unit]
            c += wide[unit] * hidden[first + 2, unit]
            d += wide[unit] * hidden[first + 3, unit]
        work.narrow[first], work.narrow[first + 1] = a, b
        work.narrow[first + 2], work.narrow[first + 3] = c, d
    lead = correction = _ZERO
    for unit in range(NARROW):
        active = max(work.narrow[unit] + network.hidden_bias[unit], _ZERO)
        work.narrow[unit] = active
        lead += active * network.output[LEAD, unit]
        correction += active * network.output[CORRECTION, unit]
    return float(lead), float(correction)
