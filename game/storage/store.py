"""Everything that is kept between runs.

Only opening a game raises, and only a Refusal. Any other trouble becomes a notice, and play goes
on from memory.
"""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.clock import Clock
from game.match.match import Match
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage import versions
from game.storage.copies import FOLDERS, Game
from game.storage.dealt import Deals
from game.storage.disk import Disk, remove_abandoned_drafts
from game.storage.earned import EARNED, Feats
from game.storage.erasing import erase
from game.storage.games import Games, Opened, is_waiting
from game.storage.log import Log
from game.storage.notes import Notes
from game.storage.notices import Trouble
from game.storage.party import PartyFile
from game.storage.people import People
from game.storage.personal import Personal
from game.storage.practice import PRACTICE, Practice
from game.storage.profile_files import FOLDER as PEOPLE
from game.storage.reviews import KeptReviews
from game.storage.settings_file import SettingsFile
from game.storage.skill import SKILL, file_anew, with_skill
from game.storage.stand_ins import StandIns
from game.storage.summary import RoundSkill, SeatSkill, Summary
from game.storage.told import Told
from game.storage.worker import Paced, Worker, paced


class Store:
    def __init__(self, home: Path, clock: Clock) -> None:
        self.home = home
        self.clock = clock
        self.disk = disk = Disk(home)
        self.settings = SettingsFile(disk)
        self.people = People(disk, self.settings.latest)
        self.games = Games(disk, self.people, clock)
        self.deals = Deals(disk, self.people)
        self.skill = Notes(disk, SKILL)
        self.practice = Personal(disk, self.people, PRACTICE, Practice())
        self.earned = Personal(disk, self.people, EARNED, Feats())
        self.stand_ins = StandIns(disk)
        self.reviews = KeptReviews(disk)
        self.party = PartyFile(disk)
        self.log = Log(home, clock)
        self.after_reading: Callable[[Sequence[Summary]], object] = lambda games: None
        """Gets all games after each change, on the thread that has read them."""
        self._told = Told(disk)
        self._reader: Worker | None = None
        self._reading = threading.RLock()
        self._results: Sequence[Summary] = ()
        self._changes = self._readings = self._asked = self._answered = 0

    def work_with(self, reader: Worker, writer: Worker) -> None:
        """From now on only `all_results`, `history` and `finish_saving` wait for the disk."""
        self._reader, self.disk.writer.worker = reader, writer

    @property
    def notes(self) -> list[Notes[Any]]:
        return [
            self.practice.notes,
            self.earned.notes,
            self.deals.notes,
            self.skill,
            self._told.notes,
        ]

    def refresh(self) -> None:
        """See what is on the disk now, another running copy's work included."""
        for refresh in (self.people.refresh, *(each.refresh for each in self.notes)):
            if self._reader:
                self._reader.do(refresh)
            else:
                refresh()
        self.changed()

    def changed(self) -> None:
        self._changes += 1
        self._asked += 1
        if self._reader:
            self._reader.do(self.catch_up)

    def close(self) -> None:
        """Try once more to write what the disk refused, and release every game."""
        if self._reader:
            self.games.catalogue.stop()
        self.games.close()
        self.finish_saving()
        for folder in ("", *FOLDERS, PEOPLE, *(each.kind.folder for each in self.notes)):
            remove_abandoned_drafts(self.home / folder)

    # Trouble

    def take_notices(self, for_good: bool = True) -> list[Phrase]:
        """Messages for the player, each handed out once. One reading's are told together.

        Without `for_good`, the window will still tell what it tells only once ever.
        """
        notices = self.disk.notices.take(about_files=not self.games.catalogue.busy)
        if notices and for_good:
            self._told.remember()
        return notices

    @property
    def failure(self) -> OSError | None:
        """Why something is only in memory."""
        return self.disk.writer.failure

    def finish_saving(self) -> bool:
        """Returns whether everything is on the disk."""
        return self.disk.writer.finish()

    # One game

    def save(self, id: str, match: Match) -> None:
        """Into the history if the match is over. The game is this copy's until `release`."""
        self.games.save(id, match)
        self._changes += 1
        if match.round.outcome:
            self.changed()

    def take_in(self, match: Match) -> str:
        """The id for a record from outside. It is stored with its first move."""
        self.games.take_in(id := self.games.new_id())
        self.deals.note_opened(match)
        return id

    def resume(self, id: str, opened: Opened | None = None) -> Match:
        """Refused if the game is damaged, gone, or open in another running copy."""
        return self.people.bring_up_to_date(self.games.resume(id, opened))

    def release(self, id: str) -> None:
        self.games.release(id)
        self.changed()

    def load_finished(self, id: str) -> Match:
        return self.people.bring_up_to_date(self.games.load(id))

    def delete(self, id: str) -> None:
        """It leaves every list. Its results still count, so that deleting protects nothing."""
        try:
            self.games.withdraw(id)
        except Refusal as refusal:
            self.disk.notices.add(refusal.reason)
        self.disk.writer.do(("reviews", id), partial(self.reviews.forget, id))
        self.changed()

    def met_before(self, id: str, match: Match) -> bool:
        return self.deals.met_before(id, match, self._as_they_stand())

    def _as_they_stand(self) -> list[Summary]:
        """Each game under one id, though the last reading may have called it by another."""
        waiting = self.unfinished()
        keys = {each.key for each in waiting}
        read = (each for each in self.results() if not (each.key in keys and is_waiting(each)))
        return [*waiting, *read]

    def note_skill(
        self,
        match: Match,
        index: int,
        given_away: Sequence[float],
        decisions: Sequence[int],
        seats: Sequence[SeatSkill | None] = (),
    ) -> None:
        """Keep a finished review's figures, one for each seat."""
        skill = RoundSkill(
            index, tuple(map(float, given_away)), tuple(map(int, decisions)), tuple(seats)
        )
        self.skill.add({list(versions.digests(match.to_record()))[index]: {index: skill}})
        self._changes += 1

    # All games

    def unfinished(self) -> list[Summary]:
        """Newest first, and in outline."""
        return [each.summary for each in self.games.waiting()]

    def history(self) -> list[Summary]:
        """Newest first."""
        return [each for each in self.all_results()[::-1] if each.winners and not each.withdrawn]

    def results(self) -> Sequence[Summary]:
        """Every game that has been read so far, unfinished and deleted ones too. Oldest first."""
        return self._results if self._reader else self.all_results()

    def all_results(self) -> Sequence[Summary]:
        """As `results`, but waits until every game has been read. Any thread may ask."""
        with self._reading:
            self.games.read(self._publish)
            if not self.games.catalogue.stopped:
                self._see_to(self.games.latest)
            return self._results

    @property
    def has_read_all(self) -> bool:
        """Once in this run."""
        return self._answered > 0

    @property
    def caught_up(self) -> bool:
        """Whether `results` has every game that was left or deleted here."""
        return self._answered == self._asked > 0

    @property
    def indexing(self) -> tuple[int, int] | None:
        """How many games have been read, and of how many, while that takes a while."""
        return self.games.catalogue.progress

    @property
    def revision(self) -> object:
        """Changes whenever the results or the profiles do."""
        return self._changes, self.people.revision, self.earned.notes.revision

    @property
    def listing(self) -> object:
        """Changes whenever `unfinished` may."""
        return self.revision, self._readings

    def played_alone(self, person: str) -> list[Summary]:
        """The games that go with a profile: no other profile and no guest played in them."""
        return [each for each in paced(self.results()) if self.people.keepers_of(each) == {person}]

    def delete_person(self, person: str) -> None:
        """The profile, its puzzles, and the games in which nobody else played."""
        self.people.delete(person)
        self.disk.writer.do("deleting", self.changed)  # once the mark is written
        if not self._reader:
            self.all_results()

    def catch_up(self) -> None:
        """Read every game, and then call `after_reading`."""
        asked, games = self._asked, self.all_results()
        if not self.games.catalogue.stopped:
            self.after_reading(Paced(games))
            self._answered = asked

    def _publish(self, games: Sequence[Game]) -> None:
        kept = [each for each in paced(games) if not self.people.goes_with_its_people(each.summary)]
        file_anew(paced(kept), self.skill)
        self._results = tuple(with_skill(each.summary, self.skill) for each in paced(kept))
        self._readings += 1

    def _see_to(self, games: Sequence[Game]) -> None:
        """What can be done only when every game is known."""
        people, disk = self.people, self.disk
        people.adopt_the_rest(self.practice.notes.all())
        if deleted := people.roll.unerased:
            going = [each for each in paced(games) if people.goes_with_its_people(each.summary)]
            disk.writer.do("erasing", partial(erase, self, deleted, going))
        for path in sorted(disk.strays.copy()):
            if path.exists() and self._told.is_news(str(path.relative_to(self.home))):
                disk.notices.about_file(Trouble.STRAY, path)
        forked = [each for each in games if each.versions > 1 and not each.summary.withdrawn]
        listed = Counter((each.summary.key, each.versions) for each in forked)
        if news := sum(count > 1 and self._told.is_news(str(at)) for at, count in listed.items()):
            disk.notices.add(
                Phrase(
                    "One game was played on in two different ways, perhaps on two computers. "
                    "Both are kept, and the rounds that they share count once.",
                    "{n} games were played on in different ways, perhaps on two computers. "
                    "All are kept, and the rounds that they share count once.",
                    n=news,
                )
            )
