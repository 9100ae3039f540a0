"""The tutor at the screen: it holds a move back, and asks before a clear mistake."""

from functools import partial

from game.match import tutoring
from game.match.analysis import Decision
from game.match.computer import Job
from game.match.hinting import Depth
from game.match.referee import Referee
from game.progress import drills
from game.rules.phrase import Phrase
from game.ui.coaching.hints import Hints
from game.ui.kit.characters import character_of
from game.ui.kit.widgets import Button, Callback
from game.ui.parts import coach_words
from game.ui.shell.dialog import Dialog, nothing
from game.ui.table import Needs
from game.ui.table.director import Director
from game.ui.table.messages import Messages
from game.ui.table.protocol import Play

_NOTICEABLE_SECONDS = 0.4


class Tutor:
    def __init__(
        self, app: Needs, referee: Referee, director: Director, messages: Messages, hints: Hints
    ) -> None:
        self._app, self._referee, self._director = app, referee, director
        self._match, self._messages, self._hints = referee.match, messages, hints
        self._tutoring = tutoring.Tutoring(referee, app.computer, lambda: app.clock)
        self._carry_on: Callback = nothing

    @property
    def watching(self) -> bool:
        seat, match = self._director.bottom, self._match
        wanted = self._app.store.people.aids_of(match.players[seat]).help == "watch"
        return wanted and tutoring.may_watch(match, seat)

    @property
    def holding(self) -> bool:
        return self._tutoring.holding

    def words(self) -> Phrase | None:
        return coach_words.LOOKING if self._tutoring.waited > _NOTICEABLE_SECONDS else None

    def look_at(self, play: Play, carry_on: Callback) -> None:
        # Of several moves in one gesture, the last ends a decision only by winning.
        if self.watching and self._tutoring.hold(play.moves[0]):
            self._carry_on = carry_on
            self.update()
        else:
            carry_on()

    def cancel(self) -> None:
        self._tutoring.cancel()

    def update(self) -> bool:
        """Returns whether a move is held back, or has just been let go."""
        if not self.holding:
            if self._director.acting and self.watching:
                self._tutoring.think_ahead()
            return False
        if self._referee.mover is None:
            self.cancel()
        elif job := self._tutoring.collect():
            self._conclude(job)
        return True

    def _conclude(self, job: Job[Decision]) -> None:
        if job.value and tutoring.is_worth_stopping(job.value):
            self._step_in(job.value)
            return
        self._carry_on()
        if job.value is None:
            if job.failure:
                self._app.store.log.failure("The tutor could not judge a move.", job.failure)
            self._messages.announce(Phrase("The coach could not judge this move."))

    def _step_in(self, decision: Decision) -> None:
        app, match, labels = self._app, self._match, coach_words.ANSWERS
        self._referee.note_hint(by_tutor=True)
        drills.remember(app.store, match, len(match.rounds) - 1, [decision])
        buttons = [
            Button("again", labels["again"], self._take_back, primary=True),
            Button("show", labels["show"], partial(self._show, decision)),
            Button("anyway", labels["anyway"], self._carry_on),
        ]
        face, text = character_of("expert").face, coach_words.objection(decision)
        app.push(Dialog(app, coach_words.WAIT, text, buttons, face))

    def _take_back(self) -> None:
        self._hints.drop()
        self._hints.changed()
        while self._referee.may_undo():
            self._referee.undo()

    def _show(self, decision: Decision) -> None:
        self._take_back()
        self._hints.give(decision.beside_the_best, Depth.CHOICES)
