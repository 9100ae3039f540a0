"""A round in self-play, with an account of the luck that the other seats have had."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.odds import chance_of
from ai.skipbo import search
from ai.skipbo.network import Network
from ai.skipbo.node import REVEALS, STOCK_PLAYED, root_of
from ai.skipbo.situation import PASSED_UP, SITUATION_SIZE, Situation
from ai.skipbo.training import engine, policy
from ai.skipbo.training.engine import FACTS, SEATS, SIDES, TURN, WINNERS, Game
from ai.skipbo.training.evaluator import Workspace
from ai.skipbo.training.policy import LAST_CARD_BONUS, Option, Tree

MAX_STOPS = 2000
NODE_LIMIT = 64
NARROW_MARGIN, WIDE_MARGIN = 0.1, 0.4
"""See `policy.options`. The wide one finds alternatives, where the narrow one finds a value."""


class Value(NamedTuple):
    lead: float
    chance: float


class Practice(NamedTuple):
    network: Network
    work: Workspace
    forgetful: bool  # played without the history, which a view may lack
    game: Game
    luck: NDArray[np.float64]  # by seat: the Value that the others' turned-up cards have given it


class Choices(NamedTuple):
    situation: Situation
    tree: Tree
    options: list[Option]


def branch(practice: Practice) -> Practice:
    return Practice(
        practice.network,
        practice.work,
        practice.forgetful,
        practice.game.copy(),
        practice.luck.copy(),
    )


def weigh_options(practice: Practice, margin: float) -> Choices:
    situation = np.empty(SITUATION_SIZE, np.int64)
    engine.observe(practice.game, situation)
    if practice.forgetful:
        situation[PASSED_UP] = 0
    tree = search.explore(situation, root_of(situation), NODE_LIMIT)
    options = policy.options(practice.network, practice.work, situation, tree[0], margin)
    return Choices(situation, tree, options)


def expected(choices: Choices) -> Value:
    return Value(choices.options[0].lead, chance_of(choices.options[0].log_odds))


def play_best(practice: Practice, choices: Choices, margin: float) -> Choices:
    """Returns the choices at the next decision, or the same ones if the round is over."""
    game, best = practice.game, choices.options[0]
    policy.play_line(game, choices.situation, choices.tree, best.node_index, best.stop)
    if game[FACTS, WINNERS]:
        return choices
    following = weigh_options(practice, margin)
    if best.stop & REVEALS:
        hoped, got = expected(choices), expected(following)
        surprise = got.lead + (best.stop & STOCK_PLAYED != 0) - hoped.lead
        mover, sides = game[FACTS, TURN], game[FACTS, SIDES]
        for seat in range(game[FACTS, SEATS]):
            if seat != mover:
                share = 1.0 if (seat - mover) % sides == 0 else -1 / (sides - 1)
                practice.luck[seat, 0] += share * surprise
                practice.luck[seat, 1] += share * (got.chance - hoped.chance)
    return following


def earned(practice: Practice, seat: int) -> Value:
    """The side's lead in stock cards over the average rival, with the others' luck taken out."""
    game, sides = practice.game, practice.game[FACTS, SIDES]
    total = 0
    for side in range(sides):
        total += engine.stock_left(game, side)
    lead = (total - sides * engine.stock_left(game, seat % sides)) / (sides - 1)
    return Value(lead - practice.luck[seat, 0], -practice.luck[seat, 1])


def result(game: Game, seat: int) -> Value:
    """A round that was cut off counts as shared by all."""
    sides = game[FACTS, SIDES]
    winners = game[FACTS, WINNERS] or (1 << sides) - 1
    sharing = 0
    for side in range(sides):
        sharing += winners >> side & 1
    chance = (winners >> seat % sides & 1) / sharing
    return Value(LAST_CARD_BONUS * (chance * sides - 1) / (sides - 1), chance)


def play_to_the_end(network: Network, work: Workspace, game: Game, seat: int, seed: int) -> float:
    """The seat's share of the win, less the luck of every card that is turned up."""
    np.random.seed(seed)
    sides, luck = game[FACTS, SIDES], 0.0
    practice = Practice(network, work, False, game, np.zeros((game[FACTS, SEATS], 2)))
    choices = weigh_options(practice, NARROW_MARGIN)
    for _ in range(MAX_STOPS):
        before, mover = choices, game[FACTS, TURN]
        choices = play_best(practice, choices, NARROW_MARGIN)
        if game[FACTS, WINNERS]:
            break
        if before.options[0].stop & REVEALS:
            share = 1.0 if (seat - mover) % sides == 0 else -1 / (sides - 1)
            luck += share * (expected(choices).chance - expected(before).chance)
    return result(game, seat).chance - luck
