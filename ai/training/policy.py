"""How a seat plays in self-play: the planner's choice, made one node at a time."""

from typing import NamedTuple, TypeAlias

import numpy as np

from ai.skipbo import search
from ai.skipbo.network import Network
from ai.skipbo.node import REVEALS, STOCK_PLAYED, discard_pile, discarded_card, height_of
from ai.skipbo.race import CERTAIN, standing
from ai.skipbo.situation import NONE, SIDES, Situation, side_count
from ai.training import engine, evaluator
from ai.training.engine import Game
from ai.training.evaluator import Workspace
from game.rules.skipbo.model import PILES

Tree: TypeAlias = tuple[list[int], list[int], list[int]]

LAST_CARD_BONUS = 1.0
"""The lead credited for the cards that would have followed, had the round gone on."""


class Option(NamedTuple):
    node_index: int
    stop: int
    log_odds: float
    lead: float  # counting the stock card that it plays


def options(
    network: Network, work: Workspace, situation: Situation, nodes: list[int], finalists: int
) -> list[Option]:
    """The stops that are worth judging, with the best one first."""
    evaluator.begin(network, work, situation)
    sharpness = network.sharpness[situation[SIDES]]
    standings = standing(situation, 0), standing(situation, 1)
    revealing = [index for index in range(len(nodes)) if nodes[index] & REVEALS]
    judged: list[Option] = []
    for index in revealing + _best_open_ends(network, work, situation, nodes, finalists):
        played = int(nodes[index] & STOCK_PLAYED != 0)
        if played == side_count(situation, 0):
            return [Option(index, nodes[index], CERTAIN, played + LAST_CARD_BONUS)]
        even, margin, per_card = standings[played]
        evaluator.set_builds(network, work, situation, nodes[index])
        for stop in stops_at(situation, nodes[index]):
            evaluator.set_cards(network, work, situation, stop)
            lead, correction = evaluator.outputs(network, work)
            log_odds = even + sharpness * (margin + per_card * (lead + correction))
            judged.append(Option(index, stop, log_odds, played + lead))
            if log_odds > judged[0].log_odds:
                judged[0], judged[-1] = judged[-1], judged[0]
    return judged


def _best_open_ends(
    network: Network, work: Workspace, situation: Situation, nodes: list[int], finalists: int
) -> list[int]:
    open_ends = [
        index
        for index in range(len(nodes))
        if not nodes[index] & REVEALS and not search.stock_fits(situation, nodes[index])
    ]
    if len(open_ends) <= finalists:
        return open_ends
    worth = np.empty(len(open_ends))
    for rank, index in enumerate(open_ends):
        evaluator.set_builds(network, work, situation, nodes[index])
        evaluator.set_cards(network, work, situation, nodes[index])
        lead, correction = evaluator.outputs(network, work)
        worth[rank] = lead + correction
    best = open_ends[:0]
    for _ in range(finalists):
        best.append(open_ends[worth.argmax()])
        worth[worth.argmax()] = -np.inf
    return best


def stops_at(situation: Situation, node: int) -> list[int]:
    stops = [node]
    if not node & REVEALS:
        stops.clear()
        search.add_endings(situation, node, stops)
    return stops


def play_line(game: Game, situation: Situation, tree: Tree, index: int, stop: int) -> None:
    nodes, parents, steps = tree
    path = [index]
    while path[-1]:
        path.append(parents[path[-1]])
    for at in range(len(path) - 2, -1, -1):
        before = nodes[path[at + 1]]
        source, pile = divmod(steps[path[at]], PILES)
        card = search.card_at(situation, before, source)
        engine.build(game, source, card, height_of(before, pile))
    if not stop & REVEALS:
        card = discarded_card(stop)
        if card == NONE:
            engine.pass_turn(game)
        else:
            engine.discard(game, card, discard_pile(stop))
