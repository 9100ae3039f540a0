"""Asks the coach what the pictures should show a child, so that they agree with every hint."""

from game.match.analysis import Hint
from game.match.computer import Job
from game.match.referee import Referee
from game.rules.protocol import View
from game.ui.table import Needs
from game.ui.table.in_play import Advice


class Leader:
    def __init__(self, app: Needs, referee: Referee, advice: Advice) -> None:
        self._app, self._referee, self._advice = app, referee, advice
        self._view: View | None = None
        self._job: Job[Hint] | None = None

    def update(self) -> bool:
        """Returns whether an answer is awaited, or has just come."""
        referee = self._referee
        if referee.mover is None or referee.mover in referee.phones or not referee.leads:
            self._view = self._job = self._advice.led = None
        elif referee.view is not self._view:
            self._view, self._advice.led = referee.view, ()
            self._job = self._app.computer.hint(referee.view, referee.match.names)
        job = self._job
        if job and job.done:
            self._job, self._advice.led = None, job.value.moves if job.value else None
            if job.failure:
                self._app.store.log.failure("The coach gave no hint.", job.failure)
        return job is not None
