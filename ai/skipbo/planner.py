"""Chooses the line of a turn whose end the network likes best."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ai.skipbo import network, search
from ai.skipbo.node import REVEALS
from ai.skipbo.turn import Turn


class Effort(NamedTuple):
    """Bounds on the work of one search, so that no clock ever decides a move."""

    nodes: int
    finalists: int
    """Only this many nodes, the best as they stand, have all their discards tried."""


class Choice(NamedTuple):
    node_index: int
    stop: int
    log_odds: float


def best_choice(turn: Turn, candidates: Sequence[int], finalists: int) -> Choice:
    """The best stop at one of the candidates, which index the turn's nodes.

    A turn is never ended while a stock card fits.
    """
    situation, nodes = turn.situation, turn.nodes
    revealing = [index for index in candidates if nodes[index] & REVEALS]
    ending = [
        index
        for index in candidates
        if not nodes[index] & REVEALS and not search.stock_fits(situation, nodes[index])
    ]
    if len(ending) > finalists:
        worth = network.log_odds(situation, [nodes[i] for i in ending + revealing])
        if revealing:
            revealing = [revealing[worth[len(ending) :].argmax()]]
        ranking = np.argsort(-worth[: len(ending)], kind="stable")
        ending = [ending[rank] for rank in ranking[:finalists]]

    origins, stops = revealing, [nodes[index] for index in revealing]
    for index in ending:
        search.add_endings(situation, nodes[index], stops)
        origins += [index] * (len(stops) - len(origins))
    worth = network.log_odds(situation, stops)
    best = int(worth.argmax())
    return Choice(origins[best], stops[best], float(worth[best]))
