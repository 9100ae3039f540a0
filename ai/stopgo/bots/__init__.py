"""The eight levels as players. Each is given a view and nothing else."""

import random
from collections.abc import Callable
from functools import partial

from ai.bot import Bot
from ai.stopgo.bits import BIT_OF, runs_from
from ai.stopgo.bots.styles import turn_at
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn, going_out, turns
from game.rules.protocol import Standing
from game.rules.stopgo.model import END, StopGoMove, StopGoView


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

    def __init__(self, plan: Callable[[Position, Standing | None], Turn]) -> None:
        self._plan = plan
        self._planned: tuple[StopGoMove, ...] = ()
        self._expected: Position | None = None

    def choose(self, view: StopGoView, /) -> StopGoMove:
        if view.legal == (END,):
            self._expected = None
            return END
        position = Position.of(view)
        if position != self._expected or not self._planned:
            self._planned = self._plan(position, view.standing).moves(position)
        move, self._planned = self._planned[0], self._planned[1:]
        self._expected = None if move == END else position.after(move)
        return move


def make_bot(level_number: int, seed: int) -> Bot:
    return Beginner(seed) if level_number == 1 else TurnPlayer(partial(turn_at, level_number))
