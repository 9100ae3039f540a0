"""Tries every line of a puzzle, and every answer to it, by the real rules."""

from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from game.puzzles.goal import Goal
from game.rules.protocol import Move


class Turn(NamedTuple):
    moves: tuple[Move, ...]
    end: Any


class Solver:
    def __init__(self, goal: Goal[Any], give_way: Callable[[], object] = lambda: None) -> None:
        """`give_way` is called before each move that is tried, and may hold the search up."""
        self.goal = goal
        self._give_way = give_way
        self._won: dict[Hashable, bool] = {}

    def wins(self, state: Any) -> bool:
        """Whether the goal can still be reached, whatever the rival does."""
        goal, key = self.goal, self.goal.key(state)
        if key not in self._won:
            won = goal.verdict(state)
            if won is None:
                results = (self.wins(self._after(state, move)) for move in goal.moves(state))
                won = any(results) if state.turn == goal.seat else all(results)
            self._won[key] = won
        return self._won[key]

    def turns(self, state: Any) -> list[Turn]:
        """The shortest way to each different end of this turn or of the puzzle, shortest first."""
        goal, found = self.goal, []
        waiting, seen = deque([Turn((), state)]), {goal.key(state)}
        while waiting:
            turn = waiting.popleft()
            if turn.end.turn != state.turn or goal.verdict(turn.end) is not None:
                found.append(turn)
                continue
            for move in goal.moves(turn.end):
                following = self._after(turn.end, move)
                if (key := goal.key(following)) not in seen:
                    seen.add(key)
                    waiting.append(Turn((*turn.moves, move), following))
        return found

    def solution(self, state: Any) -> tuple[Move, ...]:
        """The rest of a winning turn, one that solves the puzzle if there is one. Or nothing."""
        winning = [turn for turn in self.turns(state) if self.wins(turn.end)]
        final = [turn for turn in winning if self.goal.verdict(turn.end)]
        return (final or winning)[0].moves if winning else ()

    def reply(self, state: Any) -> Turn:
        """The rival's turn: the swiftest that refutes, or else the hardest to answer."""
        turns = self.turns(state)
        if refuting := [turn for turn in turns if not self.wins(turn.end)]:
            return max(refuting, key=lambda turn: (bool(turn.end.outcome), len(turn.moves)))
        return min(turns, key=lambda turn: self._share_that_wins(turn.end))

    def _share_that_wins(self, state: Any) -> float:
        turns = self.turns(state)
        return sum(self.wins(turn.end) for turn in turns) / len(turns)

    def _after(self, state: Any, move: Move) -> Any:
        self._give_way()
        return self.goal.after(state, move)
