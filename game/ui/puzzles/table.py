"""A puzzle at the real table. The solver plays the rival, and gives the hints."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any, TypeVar

import pygame
from pygame import Event

from game.match.computer import Job
from game.puzzles import positions
from game.puzzles.attempt import Attempt
from game.puzzles.collection import Puzzle, goal_of
from game.puzzles.solver import Solver
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View
from game.storage.practice import Practice
from game.ui.app import App
from game.ui.games.protocol import Play
from game.ui.language import Text
from game.ui.puzzles import grades
from game.ui.puzzles.position import PositionTable, Verdict
from game.ui.puzzles.progress import add_practice, next_unsolved, practice_of
from game.ui.table.furniture import IconButton
from game.ui.widgets import Button

T = TypeVar("T")


class PuzzleTable(PositionTable):
    def __init__(
        self,
        app: App,
        puzzle: Puzzle[Any],
        series: Sequence[Puzzle[Any]] = (),
        day: date | None = None,
    ) -> None:
        """`series` is where the next puzzle comes from; `day` is given for the day's puzzle."""
        view, self.puzzle, self._series, self._day = puzzle.view, puzzle, series, day
        self._attempt = Attempt(Solver(goal_of(puzzle), app.background.give_way))
        self._followed = 0
        self._unaided = True
        self._showing_all = False
        self._way: Job[tuple[int, tuple[Move, ...]]] | None = None
        # With no draw pile, two players of Stop & go + can count each other's cards.
        counted = view.game == "stopgo" and not view.draw_count
        state, rung = positions.dealt(view, puzzle.deal), grades.GRADES[puzzle.grade].rung
        super().__init__(app, view.game, state, rung, self._rivals_move, counted)
        self._rival = self.match.names[(view.seat + 1) % len(view.players)]

    def corner(self) -> list[Text]:
        grade = grades.GRADES[self.puzzle.grade].name
        if self._day:
            return [Phrase("Puzzle of the day"), grade]
        return [Phrase("Puzzle {number}", number=self._series.index(self.puzzle) + 1), grade]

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
        if self._attempt.doomed:
            return Phrase("{name} can win now. Play on to see how, or try again", name=self._rival)
        return self._attempt.goal.task(self._rival)

    def automatic(self, view: View) -> Move | None:
        return self.game.automatic(view)

    def objection_to(self, play: Play) -> Refusal | None:
        hidden = Refusal(Phrase("That card was hidden. The puzzle can be solved without it"))
        return super().objection_to(play) or (
            None if self._attempt.allows(play.moves[0]) else hidden
        )

    def changed(self) -> None:
        attempt = self._attempt
        moves = tuple(step.move for step in self.match.round.steps[self._followed :])
        for move in moves:
            attempt.follow(move)
        self._followed, self._way = self.made, None
        self._unaided &= not attempt.doomed and attempt.solved is not False
        if moves:
            followed = self.advised[: len(moves)] == moves
            self._showing_all &= followed or not self.advised
            self.advise(self.advised[len(moves) :] if followed else ())
        if attempt.over and not self.verdict:
            self.referee.halted = True
            self.verdict = self._success() if attempt.solved else self._failure()

    def update(self, seconds: float) -> bool:
        if self._way and self._way.value:
            self._show_way(*self._way.value)
        elif self._showing_all and not (self._way or self.advised) and self.director.acting:
            self._way = self._work_out(self._attempt.way_on)
        return super().update(seconds) or self._way is not None

    def go_back(self, moves: int = 0) -> None:
        self._attempt, self._followed, self._way = self._attempt.cut_to(moves), moves, None
        super().go_back(moves)

    def _work_out(self, work: Callable[[], T]) -> Job[T]:
        job: Job[T] = Job()

        def run() -> None:
            job.value, job.done = work(), True

        self.app.background.do(run)
        return job

    def _rivals_move(self, view: View, level: str, seed: int) -> Job[Move]:
        return self._work_out(self._attempt.rivals_move)

    def _again(self) -> None:
        """A lost ending goes back to the turn that lost it."""
        attempt, self._showing_all = self._attempt, False
        self.go_back(attempt.last_chance if attempt.doomed or attempt.solved is False else 0)

    def _hint(self) -> None:
        """The next move. Asked for again, the whole turn."""
        self._unaided, self._showing_all = False, bool(self.advised)
        self._way = self._work_out(self._attempt.way_on)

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
        before, state = self._attempt.states[-2:]
        buttons = [
            Button("solution", Phrase("Show me"), self._solution),
            Button("again", Phrase("Try again"), self._again, primary=True),
        ]
        return Verdict(False, self._attempt.goal.failure(before, state, self._rival), buttons)

    def _success(self) -> Verdict:
        app, game = self.app, self.match.rules.name
        days = {game: frozenset([self._day])} if self._day else {}
        add_practice(app, Practice(solved={self.puzzle.id: self._unaided}, days=days))
        text = Phrase("Solved at the first try!") if self._unaided else Phrase("Solved!")
        following = next_unsolved(self._series, practice_of(app), after=self.puzzle)
        if following:
            button = Button("next", Phrase("Next puzzle"), partial(self._go_on, following), True)
        else:
            button = Button("next", Phrase("Done"), self.leave, True)
        return Verdict(True, text, [button], self._unaided)

    def _go_on(self, puzzle: Puzzle[Any]) -> None:
        self.app.pop()
        self.app.push(PuzzleTable(self.app, puzzle, self._series))
