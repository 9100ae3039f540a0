"""What the coach has found in one round: read from the disk, or else as it comes in."""

from functools import partial

from game.match.analysis import Decision, Review
from game.match.computer import Job
from game.match.match import Match
from game.match.undo import ends_decision
from game.progress import drills, habits
from game.ui.table import Needs


class Findings:
    def __init__(self, app: Needs, match: Match, game_id: str, index: int) -> None:
        self._app, self._match, self._game_id, self._index = app, match, game_id, index
        self._record = match.to_record()
        self.review = Review()
        self.decisions: dict[int, Decision] = {}
        """By their first move."""
        self.working = True
        self.failed = False
        self._kept: Job[Review] = Job()
        self._job: Job[Review] | None = None
        self._early: Job[Decision] | None = None
        app.background.do(self._read)

    @property
    def finished(self) -> bool:
        return self.review.progress == 1

    def _read(self) -> None:
        self._kept.value = self._app.store.reviews.of(self._game_id, self._record, self._index)
        self._kept.done = True

    def look_first_at(self, position: int) -> None:
        """A decision that begins here need not wait for its turn."""
        played = self._match.rounds[self._index]
        steps = played.steps[position:]
        end = next((n for n, step in enumerate(steps, 1) if ends_decision(step)), 0)
        if end and (not position or ends_decision(played.steps[position - 1])):
            view, moves = played.view_at(position), [step.move for step in steps[:end]]
            if len(view.legal) > 1:
                self._early = self._app.computer.price(view, moves, self._match.names)

    def update(self) -> bool:
        """Returns whether there is news."""
        news, early = self._follow(), self._early and self._early.value
        if early and early.step not in self.decisions:
            self.decisions[early.step], news = early, True
        return news

    def _follow(self) -> bool:
        if not (self.working and self._kept.done):
            return False
        if self._kept.value:
            self._adopt(self._kept.value)
            self.working = False
            return True
        job = self._job = self._job or self._app.computer.review(self._record, self._index)
        done, review = job.done, job.value  # in this order: the value is final once it is done
        if not done and (review is None or review is self.review):
            return False
        self._adopt(review or self.review)
        if done:
            self._conclude(job.failure)
        return True

    def _adopt(self, review: Review) -> None:
        self.review, self.decisions = review, {each.step: each for each in review.decisions}

    def _conclude(self, failure: str) -> None:
        store, review = self._app.store, self.review
        self.working, self.failed = False, bool(failure)
        if failure:
            store.log.failure("The coach could not finish a review.", failure)
        if self.finished:
            habits.note(store, self._match, self._index, review, self._match.people)
            drills.remember(self._app.store, self._match, self._index, review.decisions)
            keep = partial(store.reviews.keep, self._game_id, self._record, self._index, review)
            self._app.background.do(keep)

    def stop(self) -> None:
        self.working = False
        if self._job:
            self._job.cancel()
