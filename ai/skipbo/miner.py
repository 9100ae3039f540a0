"""Which Skip-Bo positions make good puzzles, and what each practises."""

from collections.abc import Hashable, Iterator
from random import Random
from typing import Any

from ai.bot import Bot
from ai.registry import make_bot
from game.puzzles.skipbo import positions
from game.puzzles.skipbo.goals import Block, Guard, Prepare, Reach
from game.puzzles.solver import Solver, Turn
from game.rules.skipbo import SkipBoMove, SkipBoState, SkipBoView
from game.rules.skipbo.model import PASS, TOP, WILD, partner_of
from game.rules.skipbo.moves import playable

TABLES: list[tuple[int, dict[str, Any]]] = [
    *[(2, {"stock": 5})] * 2,
    *[(2, {"stock": 10})] * 2,
    (4, {"stock": 5, "teams": True}),
]
ROUNDS_APART = {"reach": 2, "empty-hand": 3, "guard": 2, "prepare": 7}
"""Goals that are easy to find, or slow to look for, are not looked for in every round."""
MOST_MOVES_TRIED = 500
_SMALLEST_HAND = 3
_DEEPEST_PILE = 4
"""A deeper discard pile cannot be read at a glance."""


def player(chance: Random) -> Bot:
    return make_bot("skipbo", chance.choice("2345"), 0)


def appeal(state: SkipBoState, move: SkipBoMove) -> int:
    """A beginner takes the stock card, builds towards it, and tries numbers before wilds."""
    if move.from_stock:
        return 30
    if not move.is_build:
        return 1
    ways = [(state.seats[state.turn].stock[-1] - len(pile) - 1) % TOP for pile in state.builds]
    towards = 4 if ways[move.slot] == min(ways) else 1
    return towards * (1 if playable(state)[move.source] == WILD else 3)


def bits_to_grasp(name: str, themes: list[str]) -> float:
    return 1.5 if "partner" in themes else {"prepare": 2.0, "block": 1.0, "guard": 1.0}.get(name, 0)


def shape(name: str, view: SkipBoView) -> Hashable:
    """Equal for puzzles that would feel the same: one hand, on the way to one stock card."""
    stock = view.players[view.seat].stock_top
    return "reach" if name == "win" else name, stock, *sorted(view.hand)


def goals_for(view: SkipBoView) -> Iterator[str]:
    own, rival = view.players[view.seat], view.players[(view.seat + 1) % len(view.players)]
    deepest = max(len(pile) for each in view.players for pile in each.discards)
    if deepest > _DEEPEST_PILE - view.teams or not all(each.stock_top for each in view.players):
        return
    if own.stock_count == 1 and not view.teams:
        yield "win"
        return
    yield "reach"
    if view.teams or len(view.hand) < _SMALLEST_HAND:
        return
    yield "empty-hand"
    if WILD in view.hand:
        yield "keep-wild"
    yield "prepare"
    if any(rival.discards):
        yield from ("block", "guard")


def themes_of(name: str, solver: Solver) -> list[str]:
    """None if it is no real puzzle. The solver has found it solvable."""
    goal, start = solver.goal, solver.goal.start
    if isinstance(goal, Prepare):
        return _preparing(goal, solver)
    if isinstance(goal, Block):
        return _blocking(goal, solver)
    solutions = [turn for turn in solver.turns(start) if solver.wins(turn.end)]
    if len(solutions[0].moves) < 2:
        return []
    if name == "keep-wild":
        shortest = next(
            turn for turn in Solver(Reach(start)).turns(start) if Reach(start).verdict(turn.end)
        )
        return ["wilds"] * (WILD not in shortest.end.seats[start.turn].hand)
    if start.teams:
        partner = partner_of(start.turn, len(start.seats))
        return ["partner"] * all(t.end.seats[partner] != start.seats[partner] for t in solutions)
    digs = all(_deepest_dig(start, turn.end) > 1 for turn in solutions)
    return ["refill" if name == "empty-hand" else "reach"] + ["discards"] * digs


def _draws_cards(turns: list[Turn]) -> bool:
    """How such a turn ends would be up to the new cards."""
    return any(turn.moves[-1] == PASS for turn in turns)


def _blocking(goal: Block, solver: Solver) -> list[str]:
    turns = solver.turns(goal.start)
    if _draws_cards(turns):
        return []
    if isinstance(goal, Guard):
        plainest = next(turn for turn in turns if goal.played_stock(turn.end))
        return ["guard"] * goal.way_in(plainest.end)
    return ["block"] * goal.way_in(goal.start)


def _deepest_dig(start: SkipBoState, end: SkipBoState) -> int:
    piles = zip(start.seats[start.turn].discards, end.seats[start.turn].discards, strict=True)
    return max(len(before) - len(after) for before, after in piles)


def _preparing(goal: Prepare, solver: Solver) -> list[str]:
    """One card must really be missing, and a build or a discard must be able to spoil it."""
    start = goal.start
    if Solver(Reach(start)).wins(start) or _draws_cards(turns := solver.turns(start)):
        return []
    discards = [solver.wins(turn.end) for turn in turns if len(turn.moves) == 1]
    builds = [goal.after(start, move) for move in goal.moves(start) if move.is_build]
    spoils = not all(map(goal.is_ready, builds))
    return ["prepare"] * spoils + ["discards"] * (sum(discards) <= 0.8 * len(discards))


def harmless_deal(view: SkipBoView, solver: Solver) -> int | None:
    """Hidden cards with which the next stock card never fits, so that it tempts nobody."""
    start, goal = solver.goal.start, solver.goal
    tempting = {WILD}
    if not isinstance(goal, Reach):
        for turn in solver.turns(start):
            state = start
            for move in turn.moves:
                state = goal.after(state, move)
                if state.seats[view.seat].stock != start.seats[view.seat].stock:
                    tempting.update(len(pile) + 1 for pile in state.builds)
    if len(tempting) == 1:
        return 0
    deals = (
        deal
        for deal in range(40)
        if positions.dealt(view, deal).seats[view.seat].stock[-2] not in tempting
    )
    return next(deals, None)
