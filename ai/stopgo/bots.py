"""The four levels. Each is given a view and nothing else."""

import random
from collections.abc import Callable

from ai.bot import Bot
from ai.stopgo import search
from ai.stopgo.bits import BIT_OF, runs_from
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn, going_out, turns
from ai.stopgo.weights import CASUAL, weights_for
from game.match.levels import LADDER, nearest_named
from game.rules.stopgo.model import END, StopGoMove, StopGoView

Planner = Callable[[Position, list[Turn], random.Random], Turn]


class Beginner:
    """Lays its longest run whenever it can, and spends + and S at the first chance."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: StopGoView, /) -> StopGoMove:
        position = Position.of(view)
        if out := going_out(position, turns(position)):
            return out.lays[0]
        legal = sorted(view.legal)
        self._rng.shuffle(legal)

        def appeal(move: StopGoMove) -> tuple[int, int]:
            if move == END:
                return 0, 0
            if move.kind == "stop":
                return 1, -sum(card[0] == move.colour for card in view.hand)
            run = runs_from(BIT_OF[move.card], position.hand)
            return 2 if move.with_plus else 3, run.bit_count()

        return max(legal, key=appeal)


class TurnPlayer:
    """Plans a whole turn, and keeps to the plan for as long as the views follow it."""

    def __init__(self, planner: Planner, seed: int) -> None:
        self._planner = planner
        self._rng = random.Random(seed)
        self._planned: tuple[StopGoMove, ...] = ()
        self._expected: Position | None = None

    def choose(self, view: StopGoView, /) -> StopGoMove:
        if len(view.legal) == 1:
            return view.legal[0]
        position = Position.of(view)
        if position != self._expected or not self._planned:
            options = turns(position)
            turn = going_out(position, options) or self._planner(position, options, self._rng)
            self._planned = turn.moves(position)
        move, self._planned = self._planned[0], self._planned[1:]
        self._expected = None if move == END else position.after(move)
        return move


def _casual(position: Position, options: list[Turn], rng: random.Random) -> Turn:
    return search.ranked(position, options, CASUAL)[0]


def _strong(position: Position, options: list[Turn], rng: random.Random) -> Turn:
    # It knows how to fight an ending, but not that it pays to hoard cards for one.
    return search.ranked(position, options, (CASUAL[0], weights_for(position.seats)[1]))[0]


_PLANNERS: dict[str, Planner] = {"casual": _casual, "strong": _strong, "expert": search.best_turn}


def make_bot(rung: int, seed: int) -> Bot:
    level = nearest_named(LADDER[rung - 1])
    return Beginner(seed) if level == "beginner" else TurnPlayer(_PLANNERS[level], seed)
