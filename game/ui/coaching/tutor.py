"""The tutor: it looks at a decision before its last move is made, and stops a clear mistake.

That move is the one that brings new cards to light, so a second try knows no more than the first.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.match.analysis import Decision, Hint
from game.match.computer import Job
from game.match.rated import at_stake
from game.match.referee import Referee
from game.match.undo import ends_decision
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View
from game.ui.coaching import drills
from game.ui.coaching.clues import CLUES
from game.ui.coaching.hints import Depth, Hints
from game.ui.coaching.options import percent
from game.ui.kit.characters import character_of
from game.ui.kit.language import joined
from game.ui.kit.widgets import Button
from game.ui.shell.dialog import Dialog
from game.ui.table import Needs
from game.ui.table.director import Director
from game.ui.table.messages import Messages
from game.ui.table.protocol import Play

CLEAR_MISTAKE = 0.04
"""In shares of a win. Smaller ones are left to the review, so that play can flow."""
_NOTICEABLE_SECONDS, _PATIENCE_SECONDS = 0.4, 3.0


class _Check(NamedTuple):
    job: Job[Decision]
    view: View
    """Of the position in which the move was held back."""
    began: float
    carry_on: Callable[[], object]


class Tutor:
    def __init__(
        self, app: Needs, referee: Referee, director: Director, messages: Messages, hints: Hints
    ) -> None:
        self._app, self._referee, self._director = app, referee, director
        self._match, self._messages, self._hints = referee.match, messages, hints
        self._check: _Check | None = None
        self._ahead: tuple[View, Job[Decision]] | None = None

    @property
    def watching(self) -> bool:
        seat, match = self._director.bottom, self._match
        wanted = self._app.store.people.aids_of(match.players[seat]).tutor
        return match.hints_allowed and wanted and not at_stake(match, seat)

    @property
    def holding(self) -> bool:
        return self._check is not None

    def words(self) -> Phrase | None:
        if self._check and self._app.clock - self._check.began > _NOTICEABLE_SECONDS:
            return Phrase("The coach is looking at your move…")
        return None

    def look_at(self, play: Play, carry_on: Callable[[], object]) -> None:
        asked = self._question(play.moves) if self.watching else None
        if asked is None:
            carry_on()
            return
        job = self._app.computer.price(*asked, self._match.names)
        self._check = _Check(job, self._referee.view, self._app.clock, carry_on)
        self.update()

    def _question(self, moves: tuple[Move, ...]) -> tuple[View, tuple[Move, ...]] | None:
        """The whole decision, if these moves end it and it may be a mistake."""
        referee, current = self._referee, self._match.round
        first, step = referee.undo_limit, current.preview(moves[0])
        # Of several moves in one gesture, the last ends a decision only by winning.
        if not ends_decision(step) or (step.after.outcome and not step.after.outcome.blocked):
            return None
        whole = (*(each.move for each in current.steps[first:]), moves[0])
        view = current.view_at(first)
        if self._ahead and self._ahead[0] == view:
            found = self._ahead[1].value
            if found and found.best.moves == whole:
                return None
        return view, whole

    def cancel(self) -> None:
        self._check = None

    def update(self) -> bool:
        """Returns whether a move is held back, or has just been let go."""
        check = self._check
        if check is None:
            self._think_ahead()
            return False
        if self._referee.mover is None or self._referee.view is not check.view:
            self.cancel()
        elif check.job.done or self._app.clock - check.began > _PATIENCE_SECONDS:
            self.cancel()
            self._conclude(check)
        return True

    def _think_ahead(self) -> None:
        """While the player thinks: the coach is then awake, and its own line needs no check."""
        referee = self._referee
        if not self._director.acting or (self._ahead and self._ahead[0] is referee.view):
            return
        if self.watching and referee.undo_limit == len(self._match.round.steps):
            job = self._app.computer.price(referee.view, (), self._match.names)
            self._ahead = referee.view, job

    def _conclude(self, check: _Check) -> None:
        decision = check.job.value
        if decision and decision.mistake and decision.cost >= CLEAR_MISTAKE:
            self._step_in(decision, check.carry_on)
            return
        check.carry_on()
        if decision is None:
            if check.job.failure:
                self._app.store.log.failure("The tutor could not judge a move.", check.job.failure)
            self._messages.announce(Phrase("The coach could not judge this move."))

    def _step_in(self, decision: Decision, carry_on: Callable[[], object]) -> None:
        self._referee.note_hint(by_tutor=True)
        drills.remember(self._app, self._match, len(self._match.rounds) - 1, [decision])
        chances = Phrase(
            "There is a better way. Your chance of winning would be {best} instead of {played}.",
            best=percent(decision.best.chance),
            played=percent(decision.chance),
        )
        clue = CLUES.get(decision.theme)
        text = joined([chances, clue], "\n") if clue else chances
        buttons = [
            Button("again", Phrase("Try again"), self._take_back, primary=True),
            Button("show", Phrase("Show me"), partial(self._show, decision)),
            Button("anyway", Phrase("Play it anyway"), carry_on),
        ]
        face = character_of("expert").face
        self._app.push(Dialog(self._app, Phrase("Wait a moment!"), text, buttons, face))

    def _take_back(self) -> None:
        self._hints.drop()
        self._hints.changed()
        while self._referee.may_undo():
            self._referee.undo()

    def _show(self, decision: Decision) -> None:
        self._take_back()
        self._hints.give(Hint(decision.reason, decision.lines), Depth.LINE)
