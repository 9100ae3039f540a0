"""Has a person's rounds reviewed, one after the other, and keeps what is found."""

from collections.abc import Sequence
from functools import partial

from game.match.analysis import Review
from game.match.computer import Job
from game.match.match import Match
from game.progress import habits
from game.progress.parts import Part
from game.ui.screens.habits import Needs
from game.ui.screens.habits.stored import match_of

_MOST_FAILURES = 3
_STEPS = 10


class Backlog:
    def __init__(self, app: Needs) -> None:
        self._app = app
        self._tried: set[tuple[str, int]] = set()
        self._failures = 0
        self._part: Part | None = None
        self._work: tuple[Match, Job[Review]] | None = None
        self.progress = 0.0
        """Of the round in hand."""

    def due(self, unreviewed: Sequence[Part]) -> list[Part]:
        """Without those that have been tried, which would only fail again."""
        if self._failures >= _MOST_FAILURES:
            return []
        return [each for each in unreviewed if (each.facts.digest, each.seat) not in self._tried]

    @property
    def idle(self) -> bool:
        return self._part is None

    def begin(self, part: Part) -> None:
        self._part, store = part, self._app.store
        self._app.background.ask(lambda: partial(self._opened, part, match_of(store, part)))

    def _opened(self, part: Part, match: Match | None) -> None:
        if part is not self._part or self._work:
            return
        if match:
            job = self._app.computer.review_seat(match.to_record(), part.round, part.seat)
            self._work = match, job
        else:
            self._finish(part)

    def update(self) -> None:
        if not (self._part and self._work):
            return
        store, part, (match, job) = self._app.store, self._part, self._work
        done, review = job.done, job.value or Review()  # in this order: it is final once done
        if not done:
            progress = int(review.progress * _STEPS) / _STEPS
            self._app.stale |= progress != self.progress
            self.progress = progress
            return
        if review.progress == 1:
            habits.note(store, match, part.round, review, [part.seat])
        else:
            store.log.failure("The coach could not finish a review.", job.failure)
            self._failures += 1
        self._finish(part)

    def _finish(self, part: Part) -> None:
        self._tried.add((part.facts.digest, part.seat))
        self.stop()

    def stop(self) -> None:
        """The round in hand may be begun again."""
        if self._work:
            self._work[1].cancel()
        self._part, self._work, self.progress, self._app.stale = None, None, 0.0, True
