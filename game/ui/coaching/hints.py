"""Hints in three steps: a nudge, the whole line, and the best choices compared."""

from enum import IntEnum

from game.match.analysis import Hint, Line
from game.match.computer import Job
from game.match.referee import Referee
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.ui.coaching.comparison import Comparison
from game.ui.table import Needs
from game.ui.table.in_play import Advice
from game.ui.table.messages import Messages
from game.ui.table.protocol import GAMES


class Depth(IntEnum):
    NUDGE = 1
    LINE = 2
    CHOICES = 3


class Hints:
    """The steps of one hint count as one. It stays for as long as the player keeps to it."""

    def __init__(self, app: Needs, referee: Referee, advice: Advice, messages: Messages) -> None:
        self._app, self._referee, self._advice, self._messages = app, referee, advice, messages
        self._match = referee.match
        self._hint: Hint | None = None
        self._line: Line | None = None
        self._from = 0
        self._depth = Depth.NUDGE
        self._job: Job[Hint] | None = None

    @property
    def button_label(self) -> Phrase:
        return Phrase("More") if self._line else Phrase("Hint")

    @property
    def _is_fresh(self) -> bool:
        """No move was made since, so that its words still fit the position."""
        return len(self._match.round.steps) == self._from

    def ask(self) -> None:
        if self._job:
            return
        self._depth = Depth(min(self._depth + 1, Depth.CHOICES)) if self._line else Depth.NUDGE
        if self._line and (self._is_fresh or self._depth < Depth.CHOICES):
            self._present()
        else:
            self._job = self._app.computer.hint(self._referee.view, self._match.names)

    def give(self, hint: Hint, depth: Depth) -> None:
        """For the position on the table. The caller has counted it as help."""
        self._hint, self._line, self._depth = hint, hint.lines[0], depth
        self._from = len(self._match.round.steps)
        self._present()

    def _present(self) -> None:
        self._messages.clear()
        self._advise()
        if self._hint and self._depth == Depth.CHOICES:
            self._app.push(Comparison(self._app, self._referee, self._hint, self._follow))

    def _follow(self, line: Line) -> None:
        self._line = line
        self._advise()

    def drop(self) -> None:
        self._line = None

    def changed(self) -> None:
        self._job = None
        self._advise()

    def _advise(self) -> None:
        made = tuple(step.move for step in self._match.round.steps[self._from :])
        moves = self._line.moves if self._line and self._referee.mover is not None else ()
        rest = moves[len(made) :] if moves[: len(made)] == made else ()
        self._advice.give(rest[:1] if self._depth == Depth.NUDGE else rest)
        if not rest:
            self._hint = self._line = None

    def update(self) -> bool:
        """Returns whether an answer is awaited, or has just come."""
        job = self._job
        if job and job.done:
            self._job = None
            if job.value:
                self._referee.note_hint()
                self.give(job.value, self._depth)
            else:
                self._app.store.log.failure("The coach gave no hint.", job.failure)
                self._messages.refuse(Refusal(Phrase("The coach has no hint just now")))
        return job is not None

    def words(self) -> Phrase | None:
        if not (self._hint and self._line):
            return None
        offer = GAMES[self._match.rules.name].table.button(self._referee.view)
        by_button = offer.label if offer and self._advice.moves[:1] == (offer.move,) else None
        if not self._is_fresh:
            if by_button:
                return Phrase("Hint: now press “{button}”", button=by_button)
            return Phrase("Hint: follow the arrow")
        if self._depth == Depth.NUDGE:
            return Phrase("Hint: {reason}", reason=self._hint.nudge)
        if by_button:
            return Phrase(
                "Hint: press “{button}”. {reason}", button=by_button, reason=self._line.reason
            )
        return Phrase("Hint: {reason}", reason=self._line.reason)
