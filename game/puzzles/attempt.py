"""One go at a puzzle: follows the moves made on the table, and plays the rival's."""

from typing import Any

from game.puzzles.solver import Solver
from game.rules.protocol import Move


class Attempt:
    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self.goal = solver.goal
        self.states: list[Any] = [self.goal.start]
        self.solved: bool | None = None
        self.rivals_moves: list[Move] = []
        """Decided, and not yet made."""
        self.doomed = False
        """Play goes on, but the rival can now win."""
        self.last_chance = 0
        """The moves up to the latest turn from which the puzzle could still be solved."""

    @property
    def over(self) -> bool:
        return self.solved is not None and not self.rivals_moves

    def allows(self, move: Move) -> bool:
        return self.goal.as_known(self.states[-1], move) is not None

    def follow(self, move: Move) -> None:
        del self.rivals_moves[:1]
        if self.solved is not None:
            return
        known = self.goal.as_known(self.states[-1], move)
        assert known is not None
        self.states.append(state := self.goal.after(self.states[-1], known))
        self.solved = self.goal.verdict(state)
        if self.solved is False:
            self.rivals_moves = list(self.goal.refutation(state))

    def rivals_move(self) -> Move:
        """May search."""
        if not self.rivals_moves:
            turn = self._solver.reply(self.states[-1])
            self.rivals_moves, self.doomed = list(turn.moves), not self._solver.wins(turn.end)
            if not self.doomed:
                self.last_chance = len(self.states) - 1 + len(turn.moves)
        return self.rivals_moves[0]

    def way_on(self) -> tuple[int, tuple[Move, ...]]:
        """How many of the moves made can stay, and a winning turn from there. Searches."""
        states, solver = self.states[:], self._solver
        kept = max(
            made
            for made, state in enumerate(states)
            if state.turn == self.goal.seat and solver.wins(state) and not self.goal.verdict(state)
        )
        return kept, solver.solution(states[kept])

    def cut_to(self, moves: int) -> "Attempt":
        """Another attempt, which shares the first moves of this one."""
        again = Attempt(self._solver)
        again.states = self.states[: moves + 1]
        again.last_chance = self.last_chance if self.last_chance <= moves else 0
        return again
