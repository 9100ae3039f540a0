"""*Lead me* at the screen."""

from game.match.leading import Leading
from game.ui.table import Needs
from game.ui.table.in_play import InPlay


class Leader:
    def __init__(self, app: Needs, in_play: InPlay) -> None:
        self._app, self._in_play = app, in_play
        self._leading = Leading(in_play.referee, app.computer, app.store.people, lambda: app.clock)

    def update(self) -> bool:
        """Returns whether the coach is thinking, or there is something new to show."""
        leading, referee, director = self._leading, self._in_play.referee, self._in_play.director
        due = leading.update(referee.mover is not None and referee.leads, director.idle)
        if (job := leading.collect()) and job.failure:
            self._app.store.log.failure("The coach gave no hint.", job.failure)
        self._in_play.advice.led = leading.pointed
        return due or leading.job is not None
