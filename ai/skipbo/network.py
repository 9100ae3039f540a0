"""The trained networks: their shape, their file, and their outputs for a batch of nodes."""

from functools import cache
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ai.skipbo import features, race
from ai.skipbo.features.patterns import census_of, patterns_of
from ai.skipbo.node import STOCK_PLAYED
from ai.skipbo.situation import SIDES, TEAMS, Situation, side_count
from assets import asset
from game.rules.skipbo.model import TOP

Floats: TypeAlias = NDArray[np.float32]

WIDE, NARROW = 128, 32
LEAD, CORRECTION = 0, 1
"""The outputs, both in stock cards: the lead still to be gained, and what the score adds to it."""

WEIGHTS_FILE = "skipbo.npz"
_ROW_SCALE = np.float32(1024)  # leaves room for sums up to 32
_NUMBERS = np.arange(1, TOP + 1)[:, None]
_BATCH = 128  # keeps the gathered rows in the processor's cache


class Network(NamedTuple):
    rows: NDArray[Any]  # ROWS x WIDE; whole numbers, except while they are being learned
    hidden: Floats  # NARROW x WIDE
    hidden_bias: Floats  # NARROW
    output: Floats  # 2 x NARROW
    sharpness: Floats  # by number of sides: how surely an advantage turns into a win
    patterns: Floats  # PATTERNS


def rounded(network: Network) -> Network:
    """The same with whole numbers for rows, which add up faster, and the same in any order."""
    rows = np.rint(network.rows * _ROW_SCALE).astype(np.int16)
    return network._replace(rows=rows, hidden=network.hidden / _ROW_SCALE)


def unrounded(network: Network) -> Network:
    return network._replace(rows=network.rows / _ROW_SCALE, hidden=network.hidden * _ROW_SCALE)


def name_for(situation: Situation) -> str:
    if situation[TEAMS]:
        return "partners"
    return "duel" if situation[SIDES] == 2 else "table"


def save(networks: dict[str, Network], file: IO[bytes]) -> None:
    arrays = {
        f"{name}.{part}": array
        for name, network in networks.items()
        for part, array in network._asdict().items()
    }
    np.savez_compressed(file, allow_pickle=False, **arrays)


def load(name: str, file: Path | IO[bytes]) -> Network:
    with np.load(file, allow_pickle=False) as arrays:
        return Network(*(arrays[f"{name}.{part}"] for part in Network._fields))


@cache
def shipped(name: str) -> Network:
    return load(name, asset(f"weights/{WEIGHTS_FILE}"))


def log_odds(situation: Situation, nodes: list[int]) -> NDArray[np.float64]:
    """The mover's log-odds of winning the round from each node."""
    network = shipped(name_for(situation))
    batch = np.array(nodes, np.int64)
    setting = [0] * features.MAX_ROWS
    count = features.encode_setting(situation, setting)
    fixed = network.rows[setting[:count]].sum(axis=0, dtype=np.int16)
    rows = np.empty((2 * features.MAX_ROWS, len(batch)), np.int64)
    count = features.encode_builds(situation, batch, rows)
    count += features.encode_cards(situation, batch, rows[count:])
    wide = np.concatenate(
        [
            network.rows.take(rows[:count, start : start + _BATCH], axis=0).sum(0, np.int16)
            for start in range(0, len(batch), _BATCH)
        ]
    )
    # Not a matrix product: BLAS would start threads, and round a node by its place in the batch.
    narrow = np.einsum("nw,hw->nh", np.maximum(wide + fixed, 0).astype(np.float32), network.hidden)
    narrow = np.maximum(narrow + network.hidden_bias, 0)
    sharpness = float(network.sharpness[situation[SIDES]])
    cards: NDArray[np.float64] = (
        (narrow * network.output.sum(axis=0)).sum(axis=1).astype(np.float64)
    )
    for selected in patterns_of(census_of(situation, batch), _NUMBERS):
        cards += network.patterns[selected].sum(axis=0, dtype=np.float64)

    def after(played: int) -> NDArray[np.float64]:
        if played == side_count(situation, 0):
            return np.full(len(batch), race.CERTAIN)
        even, margin, per_card = race.standing(situation, played)
        return even + sharpness * (margin + per_card * cards)

    return np.where(batch & STOCK_PLAYED, after(1), after(0))
