"""Everything that the window keeps between runs.

Only `resume`, `load_finished` and `export` raise, and only a Refusal. Any other trouble becomes a
notice, and play goes on from memory.
"""

import os
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from game import __version__
from game.match.match import Match
from game.match.record import GUEST, Player
from game.rules.phrase import Phrase
from game.storage.catalogue import Catalogue
from game.storage.dealt import DealNotes
from game.storage.disk import Disk, write_new
from game.storage.games import Games, new_id
from game.storage.people import People
from game.storage.practice_files import PracticeFiles
from game.storage.records import export_match
from game.storage.reviews import KeptReviews
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.storage.skill import SkillNotes
from game.storage.stand_ins import StandIns
from game.storage.summary import RoundSkill, Summary
from game.storage.worker import Worker

HOME_VARIABLE = "TWELVES_HOME"


def default_home() -> Path:
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (pathlib's can raise)
    return _usual_home()


def _usual_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("twelves", appauthor=False)


class Store:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.disk = Disk(home)
        self._settings = SettingsFile(self.disk)
        self.people = People(self.disk, self._settings.latest)
        self._skill = SkillNotes(self.disk)
        self._catalogue = Catalogue(self.disk, self._skill, self.people.adopt)
        self._games = Games(self.disk, self._skill, self._catalogue)
        self._deals = DealNotes(self.disk, self.people)
        self.stand_ins = StandIns(self.disk)
        self.reviews = KeptReviews(self.disk)
        self.practice = PracticeFiles(self.disk, self.people, self._do)
        self._worker: Worker | None = None
        self._changes = 0

    def work_with(self, worker: Worker) -> None:
        """From now on only `all_results` and `history` wait for the games to be read."""
        self._worker, self._catalogue.give_way = worker, worker.give_way

    def refresh(self) -> None:
        """See what is on the disk now, another running copy's work included."""
        self._do(self.people.refresh)
        self._do(self.practice.refresh)
        self._changed()

    def close(self) -> None:
        """Try once more to write what the disk refused, and release every game."""
        if self._worker:
            self._catalogue.stop()
        self._games.close()
        self._skill.flush()
        self._deals.flush()
        self._settings.flush()
        self.people.close()
        self.practice.close()

    def take_notices(self) -> list[Phrase]:
        """Messages for the player, each handed out once. One reading's are told together."""
        return self.disk.take_notices(about_files=not self._catalogue.busy)

    def load_settings(self) -> Settings:
        return self._settings.load()

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

    def new_id(self) -> str:
        return new_id()

    def save(self, id: str, match: Match) -> None:
        """Into the history if the match is over. The game is this copy's until `release`."""
        self._games.save(id, match)
        self._changes += 1

    @property
    def all_saved(self) -> bool:
        """False while the disk has refused a game, which is then only in memory."""
        return self._games.all_saved

    def note_deal(self, id: str, match: Match) -> None:
        """For a game whose cards were chosen rather than left to chance."""
        self._deals.note(id, match, [*self.results(), *self.unfinished()])

    def met_before(self, id: str, match: Match) -> bool:
        return self._deals.met_before(id, match)

    def unfinished(self) -> list[Summary]:
        """Newest first, and in outline: without facts."""
        return self._games.unfinished()

    def resume(self, id: str) -> Match:
        """Refused if the game is damaged, gone, or open in another running copy."""
        return self.people.bring_up_to_date(self._games.resume(id))

    def release(self, id: str) -> None:
        self._games.release(id)
        self._changed()

    def abandon(self, id: str) -> None:
        self.delete(id)

    def history(self) -> list[Summary]:
        """Newest first."""
        return [each for each in self.all_results()[::-1] if each.winners and not each.withdrawn]

    def results(self) -> Sequence[Summary]:
        """Every game that has been read so far, unfinished and deleted ones too. Oldest first."""
        return self._catalogue.latest if self._worker else self.all_results()

    def all_results(self) -> Sequence[Summary]:
        """As `results`, but waits until every game has been read."""
        return self._games.summaries()

    @property
    def indexing(self) -> tuple[int, int] | None:
        """How many games have been read, and of how many, while that takes a while."""
        return self._catalogue.progress

    @property
    def revision(self) -> object:
        """Changes whenever the results or the profiles do."""
        return self._changes, self.people.revision

    def played_alone(self, person: str) -> list[Summary]:
        """The games that go with a profile: no other profile and no guest played in them."""

        @cache
        def alone(players: tuple[Player, ...]) -> bool:
            guests = any(each.profile == GUEST and not each.level for each in players)
            return not guests and set(map(self.people.who, players)) - {None} == {person}

        return [game for game in self.results() if alone(game.players)]

    def delete_person(self, person: str) -> None:
        """The profile, its puzzles, and the games in which nobody else played."""
        ids = {game.id for game in self.played_alone(person)}
        self.people.delete(person)
        self._do(self.practice.erase_deleted)
        for game in self.unfinished():
            if game.id in ids:
                self._games.withdraw(game.id)
        self._games.drop_unsaved(ids)
        self._do(lambda: self._games.erase(ids))
        self._do(lambda: self.reviews.forget(ids))
        self._changed()

    def load_finished(self, id: str) -> Match:
        return self.people.bring_up_to_date(self._games.load(id))

    def export(self, id: str, folder: Path | None = None) -> Path:
        return export_match(self._games.load(id), folder or self.export_folder())

    def delete(self, id: str) -> None:
        """It leaves every list. Its results still count, so that deleting protects nothing."""
        self._games.withdraw(id)
        self._do(lambda: self.reviews.forget({id}))
        self._changed()

    def note_skill(
        self, id: str, round_index: int, given_away: Sequence[float], decisions: Sequence[int]
    ) -> None:
        """Keep a finished review's figures, one for each seat."""
        skill = RoundSkill(round_index, tuple(map(float, given_away)), tuple(map(int, decisions)))
        self._skill.note(id, skill)
        self._catalogue.rewritten(id)
        self._changes += 1

    def _changed(self) -> None:
        self._changes += 1
        if self._worker:
            self._worker.do(self.all_results)

    def _do(self, work: Callable[[], object]) -> None:
        if self._worker:
            self._worker.do(work)
        else:
            work()

    def log_failure(self, what: str, cause: str) -> Path | None:
        return self.write_crash_log(f"Twelves {__version__} on {sys.platform}\n{what}\n{cause}\n")

    def write_crash_log(self, text: str) -> Path | None:
        """Where it was written: in the user's folder, or else in the temporary one."""
        import tempfile

        name = f"twelves-crash-{time.strftime('%Y%m%d-%H%M%S')}.log"
        data = text.encode(errors="backslashreplace")
        with suppress(OSError):
            return write_new(self.home / "logs", name, data)
        with suppress(OSError):
            return write_new(Path(tempfile.gettempdir()), name, data)
        return None

    def export_folder(self) -> Path:
        if self.home != _usual_home():
            return self.home / "exports"
        from platformdirs import user_documents_path

        return user_documents_path()
