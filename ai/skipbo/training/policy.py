"""How a seat plays in self-play: the planner's choice, made one node at a time."""

from typing import NamedTuple, TypeAlias

import numpy as np

from ai.skipbo import search
from ai.skipbo.network import Network
from ai.skipbo.node import REVEALS, STOCK_PLAYED, discard_pile, discarded_card, height_of
from ai.skipbo.race import CERTAIN, standing
from ai.skipbo.situation import NONE, SIDES, Situation, side_count
from ai.skipbo.training import engine, evaluator
from ai.skipbo.training.engine import Game
from ai.skipbo.training.evaluator import Workspace
from game.rules.skipbo.model import PILES

Tree: TypeAlias = tuple[list[int], list[int], list[int]]

FINALISTS = 3

LAST_CARD_BONUS = 1.0
"""The lead credited for the cards that would have followed, had the round gone on."""


class Option(NamedTuple):
    node_index: int
    stop: int
    log_odds: float
    lead: float  # counting the stock card that it plays


def options(
    network: Network, work: Workspace, situation: Situation, nodes: list[int], margin: float
) -> list[Option]:
    """The stops that are worth judging, with the best one first.

    Discards are tried at the node that is best as it stands, and then at those that would come
    within `margin` stock cards of the best stop if their discard did as much for them.
    """
    evaluator.begin(network, work, situation)
    sharpness = network.sharpness[situation[SIDES]]
    standings = standing(situation, 0), standing(situation, 1)
    judged: list[Option] = []

    def judge(index: int, stop: int) -> float:
        played = int(stop & STOCK_PLAYED != 0)
        even, by_counts, per_card = standings[played]
        lead, correction = evaluator.judge(network, work, situation, stop)
        log_odds: float = even + sharpness * (by_counts + per_card * (lead + correction))
        judged.append(Option(index, stop, log_odds, played + lead))
        if log_odds > judged[0].log_odds:
            judged[0], judged[-1] = judged[-1], judged[0]
        return log_odds

    per_card = sharpness * standings[0][2]
    as_it_stands = np.full(len(nodes), -np.inf)
    for index, node in enumerate(nodes):
        if node & STOCK_PLAYED and side_count(situation, 0) == 1:
            return [Option(index, node, CERTAIN, 1 + LAST_CARD_BONUS)]
        if node & REVEALS:
            evaluator.set_builds(network, work, situation, node)
            judge(index, node)
        elif search.may_end(situation, node):
            evaluator.set_builds(network, work, situation, node)
            lead, correction = evaluator.judge(network, work, situation, node)
            as_it_stands[index] = per_card * (lead + correction)

    by_discarding = np.inf
    for _ in range(FINALISTS):
        index = int(as_it_stands.argmax())
        before, as_it_stands[index] = as_it_stands[index], -np.inf
        if before == -np.inf:
            break
        if judged and before + by_discarding < judged[0].log_odds - margin * per_card:
            break
        evaluator.set_builds(network, work, situation, nodes[index])
        best = -np.inf
        for stop in stops_at(situation, nodes[index]):
            best = max(best, judge(index, stop))
        by_discarding = best - before
    return judged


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
