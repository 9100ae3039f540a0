"""The hint of the phone whose turn it is. As at the screen, its two steps count as one hint."""

from game.match.analysis import Hint
from game.match.computer import Computer, Job
from game.match.referee import Referee
from game.rules.protocol import Move

_NUDGE, _LINE = 1, 2


class Advice:
    def __init__(self, referee: Referee, computer: Computer) -> None:
        self.job: Job[Hint] | None = None
        self.depth = _NUDGE
        self._referee = referee
        self._computer = computer
        self._hint: Hint | None = None
        self._from = 0

    @property
    def fresh(self) -> Hint | None:
        """The hint, if no move was made since."""
        return self._hint if len(self._referee.match.round.steps) == self._from else None

    @property
    def advised(self) -> tuple[Move, ...]:
        made = tuple(step.move for step in self._referee.match.round.steps[self._from :])
        moves = self._hint.moves if self._hint else ()
        rest = moves[len(made) :] if moves[: len(made)] == made else ()
        return rest[:1] if self.depth == _NUDGE else rest

    def ask(self) -> None:
        if self.advised:
            self.depth = _LINE
        elif not self.job:
            self.job = self._computer.hint(self._referee.view, self._referee.match.names)

    def take(self, hint: Hint) -> None:
        self._referee.note_hint()
        self._hint, self.depth = hint, _NUDGE
        self._from = len(self._referee.match.round.steps)

    def position_changed(self, by_a_move: bool) -> None:
        self.job = None
        if not (by_a_move and self.advised):
            self._hint = None
