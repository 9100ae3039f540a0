"""The deal of the day, set against what the expert makes of the same seat."""

from game.match.match import Match
from game.rules.phrase import Phrase
from game.rules.protocol import Outcome
from game.ui.app import App
from game.ui.games import GAMES

_SEAT = 0


class Comparison:
    def __init__(self, app: App, match: Match, outcome: Outcome) -> None:
        self._app = app
        self._outcome = outcome
        self._score = GAMES[match.rules.name].table.score
        self._job = app.computer.stand_in(match.to_record(), _SEAT)
        self._shown = False

    def update(self) -> None:
        if self._job.done and not self._shown:
            if self._job.failure:
                self._app.store.log_failure("The expert could not stand in.", self._job.failure)
            self._shown = self._app.stale = True

    def cancel(self) -> None:
        self._job.cancel()

    @property
    def words(self) -> Phrase:
        if not self._job.value:
            if self._job.done:
                return Phrase("The expert could not play this deal.")
            return Phrase("Deal of the day: the expert is playing your seat…")
        return Phrase(
            "Deal of the day. You: {yours}. The expert in your seat: {experts}.",
            yours=self._result(self._outcome),
            experts=self._result(self._job.value),
        )

    def _result(self, outcome: Outcome) -> Phrase:
        verb = Phrase("won") if _SEAT in outcome.winners else Phrase("lost")
        if (points := max(outcome.points)) <= 1:  # the score says no more than the verb
            return verb
        return Phrase("{verb} by {score}", verb=verb, score=self._score(points))
