"""The best character plays a person's seat with the same cards, once for the whole family."""

from typing import Protocol

from game.match.match import Match
from game.rules.phrase import Phrase
from game.storage.stand_ins import Ending
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import Mood
from game.ui.parts.day_words import ending_words, mood_of
from game.ui.shell.services import Computing, Family

EXPERT = CHARACTERS[-1]


class _Needs(Family, Computing, Protocol): ...


class StandIn:
    def __init__(self, app: _Needs, match: Match) -> None:
        self._app = app
        self._match = match
        self.ending = app.store.stand_ins.of(match)
        self._job = None if self.ending else app.computer.stand_in(match.to_record(), 0)

    def update(self) -> None:
        if not (job := self._job) or not job.done:
            return
        self._job, self._app.stale = None, True
        if job.value:
            self.ending = Ending.of(job.value)
            self._app.store.stand_ins.note(self._match, self.ending)
        else:
            self._app.store.log.failure("The expert could not stand in.", job.failure)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    @property
    def words(self) -> Phrase:
        if self.ending:
            return ending_words(self.ending)
        return Phrase("Still playing…") if self._job else Phrase("No result")

    @property
    def mood(self) -> Mood:
        return "thinking" if self._job else mood_of(self.ending)
