"""The trained networks: their shape, their file, and their outputs for a batch of nodes."""

from functools import cache
from importlib import resources
from typing import IO, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ai.skipbo import features, race
from ai.skipbo.node import STOCK_PLAYED
from ai.skipbo.situation import SIDES, TEAMS, Situation, side_count

Floats: TypeAlias = NDArray[np.float32]

WIDE, NARROW = 128, 32
LEAD, CORRECTION = 0, 1
"""The outputs, both in stock cards: the lead still to be gained, and what the score adds to it."""

WEIGHTS_FILE = "skipbo.npz"
_BATCH = 64  # keeps the gathered rows in the processor's cache


class Network(NamedTuple):
    rows: Floats  # ROWS x WIDE
    hidden: Floats  # NARROW x WIDE
    hidden_bias: Floats  # NARROW
    output: Floats  # 2 x NARROW
    sharpness: Floats  # by number of sides: how surely an advantage turns into a win


def name_for(situation: Situation) -> str:
    if situation[TEAMS]:
        return "partners"
    return "duel" if situation[SIDES] == 2 else "table"


def save(networks: dict[str, Network], file: IO[bytes]) -> None:
    """The big first layer is stored as bytes, with a scale for each row."""
    arrays: dict[str, np.ndarray] = {}
    for name, network in networks.items():
        scale = np.maximum(np.abs(network.rows).max(axis=1, keepdims=True), 1e-6) / 127
        parts = network._replace(rows=np.rint(network.rows / scale).astype(np.int8))._asdict()
        arrays |= {f"{name}.{part}": array for part, array in {**parts, "scale": scale}.items()}
    np.savez_compressed(file, allow_pickle=False, **arrays)


def load(name: str, file: IO[bytes]) -> Network:
    with np.load(file, allow_pickle=False) as arrays:
        network = Network(*(arrays[f"{name}.{part}"] for part in Network._fields))
        return network._replace(rows=network.rows * arrays[f"{name}.scale"])


@cache
def shipped(name: str) -> Network:
    with (resources.files("assets") / "weights" / WEIGHTS_FILE).open("rb") as file:
        return load(name, file)


def log_odds(situation: Situation, nodes: list[int]) -> NDArray[np.float64]:
    """The mover's log-odds of winning the round from each node."""
    network = shipped(name_for(situation))
    batch = np.array(nodes, np.int64)
    setting = [0] * features.MAX_ROWS
    count = features.encode_setting(situation, setting)
    fixed = network.rows[setting[:count]].sum(axis=0)
    rows = np.empty((2 * features.MAX_ROWS, len(batch)), np.int64)
    count = features.encode_builds(situation, batch, rows)
    count += features.encode_cards(situation, batch, rows[count:])
    wide = np.concatenate(
        [
            network.rows.take(rows[:count, start : start + _BATCH], axis=0).sum(axis=0)
            for start in range(0, len(batch), _BATCH)
        ]
    )
    # Not a matrix product: BLAS would start threads, and round a node by its place in the batch.
    narrow = np.einsum("nw,hw->nh", np.maximum(wide + fixed, 0), network.hidden)
    narrow = np.maximum(narrow + network.hidden_bias, 0)
    sharpness = float(network.sharpness[situation[SIDES]])
    cards: NDArray[np.float64] = (
        (narrow * network.output.sum(axis=0)).sum(axis=1).astype(np.float64)
    )

    def after(played: int) -> NDArray[np.float64]:
        if played == side_count(situation, 0):
            return np.full(len(batch), race.CERTAIN)
        even, margin, per_card = race.standing(situation, played)
        return even + sharpness * (margin + per_card * cards)

    return np.where(batch & STOCK_PLAYED, after(1), after(0))
