"""The tutor, for the screen and the phones alike: it looks at a decision before its last move.

That move is the one that brings new cards to light, so a second try knows no more than the first.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.match.analysis import Decision
from game.match.computer import Computer, Job
from game.match.match import Match
from game.match.rated import at_stake
from game.match.referee import Referee
from game.match.undo import ends_decision
from game.rules.protocol import Move, View

CLEAR_MISTAKE = 0.04
"""In shares of a win. Smaller ones are left to the review, so that play can flow."""
_PATIENCE_SECONDS = 3.0


def may_watch(match: Match, seat: int) -> bool:
    return match.hints_allowed and not at_stake(match, seat)


def is_worth_stopping(decision: Decision) -> bool:
    return decision.leaves_the_obvious or (decision.mistake and decision.cost >= CLEAR_MISTAKE)


class _Check(NamedTuple):
    job: Job[Decision]
    view: View
    """Of the position in which the move was held back."""
    began: float


class Tutoring:
    def __init__(self, referee: Referee, computer: Computer, clock: Callable[[], float]) -> None:
        self._referee, self._computer, self._clock = referee, computer, clock
        self._match = referee.match
        self._check: _Check | None = None
        self._ahead: tuple[View, Job[Decision]] | None = None

    @property
    def holding(self) -> bool:
        return self._check is not None

    @property
    def waited(self) -> float:
        return self._clock() - self._check.began if self._check else 0

    def think_ahead(self) -> None:
        """While the player thinks: the coach is then awake, and its own line needs no check."""
        referee = self._referee
        known = self._ahead and self._ahead[0] is referee.view
        if not known and referee.undo_limit == len(self._match.round.steps):
            self._ahead = referee.view, self._computer.price(referee.view, (), self._match.names)

    def hold(self, move: Move) -> bool:
        """Returns whether this legal move ends a decision that may be a mistake, and must wait."""
        referee, current = self._referee, self._match.round
        first, step = referee.undo_limit, current.preview(move)
        if not ends_decision(step) or (step.after.outcome and not step.after.outcome.blocked):
            return False
        whole = (*(each.move for each in current.steps[first:]), move)
        view = current.view_at(first)
        if self._ahead and self._ahead[0] == view:
            found = self._ahead[1].value
            if found and found.best.moves == whole:
                return False
        job = self._computer.price(view, whole, self._match.names)
        self._check = _Check(job, referee.view, self._clock())
        return True

    def cancel(self) -> None:
        self._check = None

    def collect(self) -> Job[Decision] | None:
        """The verdict, once. It has no value if the coach failed, or took too long."""
        check = self._check
        if check and self._referee.view is not check.view:
            self.cancel()
        elif check and (check.job.done or self.waited > _PATIENCE_SECONDS):
            self.cancel()
            return check.job
        return None
