"""A goal at the real table. The solver plays the rival, and gives the hints."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, TypeVar

from game.match.computer import Job
from game.puzzles.attempt import Attempt
from game.puzzles.goal import Goal
from game.puzzles.solver import Solver
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View
from game.storage.worker import give_way
from game.ui.coaching.position import Position, Verdict
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button
from game.ui.platform.actions import Action, carry_out
from game.ui.table import Needs
from game.ui.table.furniture import IconButton
from game.ui.table.mode import Mode
from game.ui.table.protocol import GAMES, Play, Wish

T = TypeVar("T")
Blemish = Literal["help", "wrong try"]


class Task(Protocol):
    """A puzzle, or an exercise of a lesson."""

    goal: Goal[Any]
    state: Any
    """The goal's start as it lies on the table."""
    level_number: int
    open_hands: bool

    def corner(self) -> list[Text]: ...

    def prompt(self, attempt: Attempt, rival: str, rival_has_moved: bool) -> Phrase: ...

    def lapse(self) -> Phrase | None:
        """Why a wrong first turn was punished, if the goal's own words will not do."""

    def success(self, unaided: bool) -> Verdict: ...


class GoalMode(Mode):
    fanned = True

    def __init__(
        self, app: Needs, task: Task, note: Callable[[Blemish], object] = lambda blemish: None
    ) -> None:
        """`note` hears at once of whatever costs the star, since the table may be left any time."""
        goal, game = task.goal, task.goal.rules.name
        self.given = task
        self.attempt = Attempt(Solver(goal, give_way))
        self._note = note
        self._blemishes: set[Blemish] = set()
        self._followed = 0
        self._showing_all = False
        self._way: Job[tuple[int, tuple[Move, ...]]] | None = None
        automatic = GAMES[game].table.automatic
        self.position = Position(
            app, game, task.state, task.level_number, self._rivals_move, task.open_hands, automatic
        )
        super().__init__(app, self.position.in_play)
        self._rival = self.match.names[(goal.seat + 1) % len(self.match.names)]
        self.referee.resume()

    @property
    def _rival_has_moved(self) -> bool:
        return any(step.seat != self.attempt.goal.seat for step in self.match.round.steps)

    def _why_failed(self) -> Phrase:
        punished = self._rival_has_moved and not self.attempt.last_chance
        before, state = self.attempt.states[-2:]
        lapse = self.given.lapse() if punished else None
        return lapse or self.attempt.goal.failure(before, state, self._rival)

    def corner(self) -> list[Text]:
        return self.given.corner()

    def seat_buttons(self) -> list[IconButton]:
        may_hint = self.director.acting
        return [
            IconButton(
                Button(
                    "restart",
                    Phrase("Again", context="start a puzzle over"),
                    self._again if self.position.made else None,
                ),
                "undo",
            ),
            IconButton(Button("hint", Phrase("Hint"), self._hint if may_hint else None), "hint"),
        ]

    def act(self, action: Action) -> bool:
        deeds = {Action.UNDO: self._again}
        return carry_out(
            action, deeds | {Action.HINT: self._hint} if self.director.acting else deeds
        )

    def prompt(self) -> Text | None:
        return "" if self.position.verdict else None

    def task(self) -> Phrase:
        return self.given.prompt(self.attempt, self._rival, self._rival_has_moved)

    def verdict(self) -> Text:
        return self.position.told.text if self.position.told else ""

    def wishes(self) -> Sequence[Wish]:
        """All that *lead me* does here: the way is the child's to find, and so is the star."""
        goal = self.attempt.goal
        led = self.in_play.aids_of(goal.seat).help == "lead"
        return GAMES[goal.rules.name].wishes(goal) if led else ()

    def draw(self, canvas: Canvas) -> None:
        self.position.draw(canvas)

    def objection_to(self, play: Play) -> Refusal | None:
        hidden = Refusal(Phrase("That card was hidden. The puzzle can be solved without it"))
        return None if self.attempt.allows(play.moves[0]) else hidden

    def changed(self) -> None:
        attempt = self.attempt
        moves = tuple(step.move for step in self.match.round.steps[self._followed :])
        for move in moves:
            attempt.follow(move)
        self._followed, self._way = self.position.made, None
        if attempt.doomed or attempt.solved is False:
            self._mark("wrong try")
        if moves:
            followed = self.in_play.advice.moves[: len(moves)] == moves
            self._showing_all &= followed or not self.in_play.advice.moves
            self.in_play.advice.give(self.in_play.advice.moves[len(moves) :] if followed else ())
        if attempt.over and not self.position.verdict:
            self.referee.halted = True
            self.position.verdict = (
                self.given.success(not self._blemishes) if attempt.solved else self._failure()
            )

    def update(self, advance: Callable[[], bool]) -> bool:
        if self._way and self._way.value:
            self._show_way(*self._way.value)
        elif (
            self._showing_all
            and not (self._way or self.in_play.advice.moves)
            and self.director.acting
        ):
            self._way = self._work_out(self.attempt.way_on)
        return advance() | self.position.update() or self._way is not None

    def go_back(self, moves: int = 0) -> None:
        self.attempt, self._followed, self._way = self.attempt.cut_to(moves), moves, None
        self.position.go_back(moves)

    def _mark(self, blemish: Blemish) -> None:
        if blemish not in self._blemishes:
            self._blemishes.add(blemish)
            self._note(blemish)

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
        self._mark("help")
        self._showing_all = bool(self.in_play.advice.moves)
        self._way = self._work_out(self.attempt.way_on)

    def _solution(self) -> None:
        self._mark("help")
        self._again()
        self._showing_all = True

    def _show_way(self, kept: int, moves: tuple[Move, ...]) -> None:
        if kept < self.position.made:
            self.go_back(kept)
            self.in_play.messages.announce(Phrase("That way led nowhere. Go on from here"), 3)
        self._way = None
        self.in_play.advice.give(moves if self._showing_all else moves[:1])

    def _failure(self) -> Verdict:
        buttons = [
            Button("solution", Phrase("Show me"), self._solution),
            Button("again", Phrase("Try again"), self._again, primary=True),
        ]
        return Verdict(False, self._why_failed(), buttons)
