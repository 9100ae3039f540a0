"""Plays many positions on at once, each seat as a quicker expert who sees only its own view."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from ai.skipbo import race
from ai.skipbo.certain import after_sure_card, next_side
from ai.skipbo.chain import chain_to_stock, up_to_refill
from ai.skipbo.node import REVEALS, STOCK_PLAYED
from ai.skipbo.planner import best_choices
from ai.skipbo.sampling import Sampler
from ai.skipbo.situation import side_count, situation_of
from ai.skipbo.turn import Turn
from ai.skipbo.valuation import chance_from, joint_judge
from game.rules.skipbo import SKIPBO
from game.rules.skipbo.model import TOP, SkipBoMove, SkipBoState, SkipBoView
from game.rules.skipbo.play import sides

Moves = Sequence[SkipBoMove]

_NODES, _FINALISTS = 48, 2
_HISTORY_KEPT = 80
_FEW_CARDS = 2
"""With so few left in a stock, the estimate before a card is seen is too rough to go by."""


@dataclass(frozen=True)
class Plan:
    moves: Moves
    chance: float
    leads_to_luck: bool = False
    """The chance after the card that it reveals, less this one, is that card's luck."""


def plans(views: Sequence[SkipBoView], eager: Sequence[bool] = ()) -> list[Plan]:
    """One that is `eager` takes a stock card if it can."""
    turns = [Turn(situation_of(view), _NODES) for view in views]
    found: dict[int, Plan] = {}
    for number, (view, turn) in enumerate(zip(views, turns, strict=True)):
        cut_short = len(turn.nodes) >= _NODES and not turn.having(STOCK_PLAYED)
        if missed := cut_short and up_to_refill(view, chain_to_stock(view)):
            if side_count(turn.situation, 0) == 1:
                found[number] = Plan(missed, 1.0)
            turn.graft(view, missed)
    candidates = [turn.stops() for turn in turns]
    for number in (number for number, is_eager in enumerate(eager) if is_eager):
        candidates[number] = turns[number].having(STOCK_PLAYED) or candidates[number]
    choices = best_choices(turns, candidates, joint_judge, _FINALISTS)
    for number, (view, turn, choice) in enumerate(zip(views, turns, choices, strict=True)):
        has_many = side_count(turn.situation, 0) > 1 + _FEW_CARDS and choice.worth < race.CERTAIN
        moves = turn.moves(view, choice.node_index, choice.stop)
        plan = Plan(moves, chance_from(choice.worth), bool(choice.stop & REVEALS and has_many))
        found.setdefault(number, plan)
    return [found[number] for number in range(len(views))]


@dataclass
class Run:
    """One position on its way to a value for the seat that began it."""

    state: SkipBoState
    history: tuple[SkipBoMove, ...]
    dice: random.Random
    laps_left: int
    eager: bool = False
    hoped: float | None = None
    luck: float = 0.0
    value: float | None = None

    def play(self, moves: Moves, seat: int) -> None:
        for move in moves:
            mover = self.state.turn
            self.state, _ = SKIPBO.apply(self.state, move, self._shuffled)
            self.laps_left -= mover != seat == self.state.turn
        self.history = (*self.history[-_HISTORY_KEPT:], *moves)
        if outcome := self.state.outcome:
            winners = len(outcome.winners) / (1 + self.state.teams)
            self.value = (seat in outcome.winners) / winners - self.luck

    def _shuffled(self, cards: Sequence[int]) -> list[int]:
        return self.dice.sample(sorted(cards), len(cards))


def trials(
    view: SkipBoView, lines: Sequence[Moves], seeds: Sequence[str], laps: int
) -> list[list[float]]:
    """For each line and seed, the mover's chance so many laps later, less the luck of the cards
    turned up on the way. The lines share each seed's cards."""
    states, runs = Sampler(view).states(seeds), []
    for line in lines:
        eager = hands_over_a_card(view, line)
        for seed, state in zip(seeds, states, strict=True):
            runs.append(run := Run(state, view.history, random.Random(seed), laps, eager))
            run.play(line, view.seat)
    values = finish(runs, view.seat)
    return [values[first : first + len(seeds)] for first in range(0, len(values), len(seeds))]


def hands_over_a_card(view: SkipBoView, line: Moves) -> bool:
    """Whether the line ends the turn, and the next player's open cards then reach a stock card."""
    heights = list(view.build)
    for move in line:
        heights[move.slot] = (heights[move.slot] + move.is_build) % TOP
    return not line[-1].is_build and bool(after_sure_card(next_side(view, tuple(heights))))


def finish(runs: Sequence[Run], seat: int) -> list[float]:
    first = runs[0].state
    table = sides(first.teams, len(first.seats))
    while going := [run for run in runs if run.value is None]:
        views = [SKIPBO.view(run.state, run.state.turn, run.history) for run in going]
        for run, plan in zip(going, plans(views, [run.eager for run in going]), strict=True):
            if run.hoped is not None:
                is_ours = (run.state.turn - seat) % len(table) == 0
                run.luck += (plan.chance - run.hoped) * (1 if is_ours else -1 / (len(table) - 1))
            run.hoped, run.eager = plan.chance if plan.leads_to_luck else None, False
            if run.laps_left:
                run.play(plan.moves, seat)
            else:
                run.value = plan.chance - run.luck
    return [run.value for run in runs if run.value is not None]
