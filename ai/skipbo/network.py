"""The trained networks: their shape, their file, and their outputs for a batch of nodes."""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ai.skipbo import features, race
from ai.skipbo.features.patterns import census_of, patterns_of
from ai.skipbo.node import STOCK_PLAYED
from ai.skipbo.packed import Lanes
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
    return joint_log_odds([situation], [nodes])[0]


def joint_log_odds(
    situations: Sequence[Situation], nodes: Sequence[list[int]]
) -> list[NDArray[np.float64]]:
    """The same for several situations at one table. A call costs as much as 400 more nodes."""
    first = situations[0]
    if len(situations) > 1 and first[TEAMS] and first[SIDES] > 2:  # their rows differ in number
        return [log_odds(*each) for each in zip(situations, nodes, strict=True)]
    network, counts = shipped(name_for(first)), list(map(len, nodes))
    batch, owner = np.fromiter(chain(*nodes), np.int64), np.repeat(range(len(counts)), counts)
    cards = _advantage(network, situations, owner, batch)
    standings = np.array([[_standing(each, played) for played in (0, 1)] for each in situations])
    even, margin, per_card = standings[owner, 1 * (batch & STOCK_PLAYED != 0)].T
    found = even + float(network.sharpness[first[SIDES]]) * (margin + per_card * cards)
    return np.split(found, np.cumsum(counts[:-1], dtype=int))


def _standing(situation: Situation, played: int) -> tuple[float, float, float]:
    wins = played == side_count(situation, 0)
    return (race.CERTAIN, 0, 0) if wins else race.standing(situation, played)


def _advantage(
    network: Network, situations: Sequence[Situation], owner: Lanes, batch: Lanes
) -> NDArray[np.float64]:
    """In stock cards. `owner` says which situation each node belongs to."""
    settings = [[0] * features.MAX_ROWS for _ in situations]
    count = max(map(features.encode_setting, situations, settings))
    fixed = network.rows[np.array(settings)[:, :count]].sum(axis=1, dtype=np.int16)
    lanes = _side_by_side(situations, owner)
    rows = np.empty((2 * features.MAX_ROWS, len(batch)), np.int64)
    count = features.encode_builds(lanes, batch, rows)
    count += features.encode_cards(lanes, batch, rows[count:])
    wide = np.concatenate(
        [
            network.rows.take(rows[:count, start : start + _BATCH], axis=0).sum(0, np.int16)
            for start in range(0, len(batch), _BATCH)
        ]
    )
    # Not a matrix product: BLAS would start threads, and round a node by its place in the batch.
    wide = np.maximum(wide + fixed[owner], 0).astype(np.float32)
    narrow = np.maximum(np.einsum("nw,hw->nh", wide, network.hidden) + network.hidden_bias, 0)
    cards: NDArray[np.float64] = (
        (narrow * network.output.sum(axis=0)).sum(axis=1).astype(np.float64)
    )
    for selected in patterns_of(census_of(lanes, batch), _NUMBERS):
        cards += network.patterns[selected].sum(axis=0, dtype=np.float64)
    return cards


def _side_by_side(situations: Sequence[Situation], owner: Lanes) -> Situation:
    """One situation whose entries are lanes, wherever they differ."""
    if len(situations) == 1:
        return situations[0]
    entries = np.array(situations, np.int64).T
    same = (entries == entries[:, :1]).all(axis=1).tolist()
    return [
        first if is_same else each[owner]
        for first, is_same, each in zip(situations[0], same, entries, strict=True)
    ]
