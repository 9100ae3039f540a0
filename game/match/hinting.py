"""A hint in three steps, for the screen and the phones alike."""

from enum import IntEnum
from typing import NamedTuple

from game.match.analysis import Hint, Line
from game.match.computer import Computer, Job
from game.match.referee import Referee
from game.rules.protocol import Move


class Depth(IntEnum):
    NUDGE = 1
    LINE = 2
    CHOICES = 3


class Given(NamedTuple):
    """A hint as it stands."""

    hint: Hint
    line: Line
    depth: Depth
    is_fresh: bool
    """No move was made since, so that its words still fit the position."""
    advised: tuple[Move, ...]


class Hinting:
    """The steps of one hint count as one. It stays for as long as the player keeps to it."""

    def __init__(self, referee: Referee, computer: Computer) -> None:
        self.hint: Hint | None = None
        self.line: Line | None = None
        """The one of its lines that is pointed out."""
        self.depth = Depth.NUDGE
        self.job: Job[Hint] | None = None
        self._referee, self._computer = referee, computer
        self._match = referee.match
        self._from = 0

    @property
    def given(self) -> Given | None:
        if not (self.hint and self.line):
            return None
        return Given(self.hint, self.line, self.depth, self._is_fresh, self.advised)

    @property
    def _is_fresh(self) -> bool:
        return len(self._match.round.steps) == self._from

    @property
    def advised(self) -> tuple[Move, ...]:
        """What is still to be played of it, as far as this step gives it away."""
        made = tuple(step.move for step in self._match.round.steps[self._from :])
        moves = self.line.moves if self.line else ()
        rest = moves[len(made) :] if moves[: len(made)] == made else ()
        return rest[:1] if self.depth == Depth.NUDGE else rest

    def ask(self) -> bool:
        """For the next step. Returns whether it is there; if not, `collect` will bring it."""
        if self.job:
            return False
        self.depth = Depth(min(self.depth + 1, Depth.CHOICES)) if self.line else Depth.NUDGE
        if self.line and (self._is_fresh or self.depth < Depth.CHOICES):
            return True
        self.job = self._computer.hint(self._referee.view, self._match.names)
        return False

    def collect(self) -> Job[Hint] | None:
        """The coach's answer, once. If it holds a hint, that is now given and counted."""
        job = self.job
        if not (job and job.done):
            return None
        self.job = None
        if job.value:
            self._referee.note_hint()
            self.give(job.value, self.depth)
        return job

    def give(self, hint: Hint, depth: Depth) -> None:
        """For the position on the table. The caller has counted it as help."""
        self.hint, self.line, self.depth = hint, hint.lines[0], depth
        self._from = len(self._match.round.steps)

    def drop(self) -> None:
        self.hint = self.line = self.job = None

    def position_changed(self) -> None:
        self.job = None
        if not self.advised:
            self.drop()
