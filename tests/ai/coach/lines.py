"""Whole decisions made at random, and the sentences that a module can say about them."""

import ast
import inspect
import random
from collections.abc import Iterator
from types import ModuleType

from ai.coach.decisions import decision_end, ends_decision
from game.match.round import Round, Step
from tests.fixtures.games import eager_move


def decisions(current: Round, dice: random.Random, eagerness: float) -> Iterator[list[Step]]:
    """Plays the round, for at most 600 moves."""
    steps: list[Step] = []
    while not current.outcome and len(current.steps) < 600:
        legal = current.rules.legal(current.state)
        eager = dice.random() < eagerness
        steps.append(current.play(eager_move(current, dice) if eager else dice.choice(legal)))
        if ends_decision(steps[-1]):
            yield steps
            steps = []


def recorded_decisions(current: Round) -> Iterator[list[Step]]:
    first = 0
    while first < len(current.steps):
        end = decision_end(current.steps, first)
        yield current.steps[first:end]
        first = end


def templates_in(module: ModuleType) -> set[str]:
    return {
        ast.literal_eval(node.args[0])
        for node in ast.walk(ast.parse(inspect.getsource(module)))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Phrase"
    }
