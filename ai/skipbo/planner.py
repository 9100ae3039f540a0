"""Chooses the line of a turn whose end a judge likes best."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ai.skipbo import search
from ai.skipbo.node import REVEALS
from ai.skipbo.turn import Turn

Worth: TypeAlias = NDArray[np.float64]
Judge: TypeAlias = Callable[[list[int]], Worth]
"""From nodes to what they are worth, in log-odds of winning."""

FINALISTS = 14
"""Only this many nodes, the best as they stand, have all their discards tried."""


class Choice(NamedTuple):
    node_index: int
    stop: int
    worth: float


def best_choice(turn: Turn, candidates: Sequence[int], judge: Judge) -> Choice:
    """The best stop at one of the candidates, which are some of `turn.stops()`."""
    situation, nodes = turn.situation, turn.nodes
    revealing = [index for index in candidates if nodes[index] & REVEALS]
    ending = [index for index in candidates if not nodes[index] & REVEALS]
    if len(ending) > FINALISTS:
        worth = judge([nodes[index] for index in ending + revealing])
        if revealing:
            revealing = [revealing[worth[len(ending) :].argmax()]]
        ranking = np.argsort(-worth[: len(ending)], kind="stable")
        ending = [ending[rank] for rank in ranking[:FINALISTS]]

    origins, stops = revealing, [nodes[index] for index in revealing]
    for index in ending:
        search.add_endings(situation, nodes[index], stops)
        origins += [index] * (len(stops) - len(origins))
    worth = judge(stops)
    best = int(worth.argmax())
    return Choice(origins[best], stops[best], float(worth[best]))
