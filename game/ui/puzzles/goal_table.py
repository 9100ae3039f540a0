"""A goal at the real table. The solver plays the rival, and gives the hints."""

from collections.abc import Callable
from typing import Any, TypeVar

import pygame
from pygame import Event

from game.match.computer import Job
from game.puzzles.attempt import Attempt
from game.puzzles.goal import Goal
from game.puzzles.solver import Solver
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View
from game.storage.worker import give_way
from game.ui.app import App
from game.ui.games.protocol import Play
from game.ui.puzzles.position import PositionTable, Verdict
from game.ui.table.furniture import IconButton
from game.ui.widgets import Button

T = TypeVar("T")


class GoalTable(PositionTable):
    def __init__(
        self, app: App, goal: Goal[Any], state: Any, level_number: int, open_hands: bool
    ) -> None:
        """`state` is the goal's start as it lies on the table."""
        self.attempt = Attempt(Solver(goal, give_way))
        self.unaided = True
        self._followed = 0
        self._showing_all = False
        self._way: Job[tuple[int, tuple[Move, ...]]] | None = None
        super().__init__(app, goal.rules.name, state, level_number, self._rivals_move, open_hands)
        self._rival = self.match.names[(goal.seat + 1) % len(self.match.names)]

    def success(self) -> Verdict:
        raise NotImplementedError

    def why_failed(self) -> Phrase:
        before, state = self.attempt.states[-2:]
        return self.attempt.goal.failure(before, state, self._rival)

    def seat_buttons(self) -> list[IconButton]:
        may_hint = self.director.acting
        return [
            IconButton(
                Button("restart", Phrase("Again"), self._again if self.made else None), "undo"
            ),
            IconButton(Button("hint", Phrase("Hint"), self._hint if may_hint else None), "hint"),
        ]

    def key(self, event: Event) -> bool:
        if event.key in (pygame.K_u, pygame.K_BACKSPACE):
            self._again()
        elif event.key == pygame.K_h and self.director.acting:
            self._hint()
        else:
            return super().key(event)
        return True

    def prompt_to_move(self) -> Phrase:
        if self.attempt.doomed:
            return Phrase("{name} can win now. Play on to see how, or try again", name=self._rival)
        return self.attempt.goal.task(self._rival)

    def automatic(self, view: View) -> Move | None:
        return self.game.automatic(view)

    def objection_to(self, play: Play) -> Refusal | None:
        hidden = Refusal(Phrase("That card was hidden. The puzzle can be solved without it"))
        return super().objection_to(play) or (
            None if self.attempt.allows(play.moves[0]) else hidden
        )

    def changed(self) -> None:
        attempt = self.attempt
        moves = tuple(step.move for step in self.match.round.steps[self._followed :])
        for move in moves:
            attempt.follow(move)
        self._followed, self._way = self.made, None
        self.unaided &= not (attempt.doomed or attempt.solved is False or self.match.round.pictures)
        if moves:
            followed = self.advised[: len(moves)] == moves
            self._showing_all &= followed or not self.advised
            self.advise(self.advised[len(moves) :] if followed else ())
        if attempt.over and not self.verdict:
            self.referee.halted = True
            self.verdict = self.success() if attempt.solved else self._failure()

    def update(self, seconds: float) -> bool:
        if self._way and self._way.value:
            self._show_way(*self._way.value)
        elif self._showing_all and not (self._way or self.advised) and self.director.acting:
            self._way = self._work_out(self.attempt.way_on)
        return super().update(seconds) or self._way is not None

    def go_back(self, moves: int = 0) -> None:
        self.attempt, self._followed, self._way = self.attempt.cut_to(moves), moves, None
        super().go_back(moves)

    def _work_out(self, work: Callable[[], T]) -> Job[T]:
        job: Job[T] = Job()

        def run() -> None:
            job.value, job.done = work(), True

        self.app.background.do(run)
        return job

    def _rivals_move(self, view: View, level: str, seed: int) -> Job[Move]:
        return self._work_out(self.attempt.rivals_move)

    def _again(self) -> None:
        """A lost ending goes back to the turn that lost it."""
        attempt, self._showing_all = self.attempt, False
        self.go_back(attempt.last_chance if attempt.doomed or attempt.solved is False else 0)

    def _hint(self) -> None:
        """The next move. Asked for again, the whole turn."""
        self.unaided, self._showing_all = False, bool(self.advised)
        self._way = self._work_out(self.attempt.way_on)

    def _solution(self) -> None:
        self._again()
        self._showing_all = True

    def _show_way(self, kept: int, moves: tuple[Move, ...]) -> None:
        if kept < self.made:
            self.go_back(kept)
            self.messages.announce(Phrase("That way led nowhere. Go on from here"), 3)
        self._way = None
        self.advise(moves if self._showing_all else moves[:1])

    def _failure(self) -> Verdict:
        buttons = [
            Button("solution", Phrase("Show me"), self._solution),
            Button("again", Phrase("Try again"), self._again, primary=True),
        ]
        return Verdict(False, self.why_failed(), buttons)
