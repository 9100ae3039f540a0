"""Chooses the line of a turn whose end a judge likes best."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ai.skipbo import search
from ai.skipbo.node import REVEALS
from ai.skipbo.situation import Situation
from ai.skipbo.turn import Turn

Worth: TypeAlias = NDArray[np.float64]
Judge: TypeAlias = Callable[[list[int]], Worth]
"""From nodes to what they are worth, in log-odds of winning."""
JointJudge: TypeAlias = Callable[[Sequence[Situation], Sequence[list[int]]], Sequence[Worth]]

FINALISTS = 14
"""Only this many nodes, the best as they stand, have all their discards tried."""


class Choice(NamedTuple):
    node_index: int
    stop: int
    worth: float


def best_choice(turn: Turn, candidates: Sequence[int], judge: Judge) -> Choice:
    """The best stop at one of the candidates, which are some of `turn.stops()`."""
    return best_choices([turn], [candidates], lambda _, nodes: [judge(nodes[0])], FINALISTS)[0]


def best_choices(
    turns: Sequence[Turn], candidates: Sequence[Sequence[int]], judge: JointJudge, finalists: int
) -> list[Choice]:
    """The same for many turns, which share the judge's two calls."""
    finals = dict(enumerate(candidates))
    crowded = [number for number, each in finals.items() if len(each) > finalists]
    if crowded:
        nodes = [[turns[number].nodes[index] for index in finals[number]] for number in crowded]
        worths = judge([turns[number].situation for number in crowded], nodes)
        for number, worth in zip(crowded, worths, strict=True):
            finals[number] = _finalists(turns[number], finals[number], worth, finalists)
    origins, stops = zip(*map(_stops_at, turns, finals.values()), strict=True)
    worths = judge([turn.situation for turn in turns], stops)
    return [
        Choice(at[best], each[best], float(worth[best]))
        for at, each, worth in zip(origins, stops, worths, strict=True)
        for best in [int(worth.argmax())]
    ]


def _finalists(turn: Turn, indices: Sequence[int], worth: Worth, most: int) -> list[int]:
    ranked = [indices[rank] for rank in np.argsort(-worth, kind="stable").tolist()]
    revealing = [index for index in ranked if turn.nodes[index] & REVEALS]
    return revealing[:1] + [index for index in ranked if not turn.nodes[index] & REVEALS][:most]


def _stops_at(turn: Turn, indices: Sequence[int]) -> tuple[list[int], list[int]]:
    """Each stop's node, and the stops. Those that reveal a card come first, and so win a tie."""
    origins = [index for index in indices if turn.nodes[index] & REVEALS]
    stops = [turn.nodes[index] for index in origins]
    for index in indices:
        if not turn.nodes[index] & REVEALS:
            search.add_endings(turn.situation, turn.nodes[index], stops)
            origins += [index] * (len(stops) - len(origins))
    return origins, stops
