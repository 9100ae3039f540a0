"""The stored games: listing, opening, saving and giving up."""

import os
import threading
from collections.abc import Callable, Collection, Iterable, Sequence

from game.clock import Clock
from game.match.documents import NewerFormat
from game.match.match import Match
from game.match.rated import at_stake, forfeit
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage import saved
from game.storage.catalogue import Catalogue
from game.storage.claims import Claims
from game.storage.copies import FOLDERS, HISTORY, SAVES, WITHDRAWN, Copy, Game, games_in
from game.storage.disk import Disk, cause_of, remove, stamp_of
from game.storage.people import People
from game.storage.saving import Draft, Saving
from game.storage.summary import Summary
from game.storage.versions import key_of
from game.storage.worker import paced

_IN_USE = Phrase("This game is open in another Twelves window. Leave it there first.")
_GONE = Phrase("This game is no longer there")


Opened = tuple[Game, Match]


def is_waiting(game: Summary) -> bool:
    return not (game.winners or game.withdrawn)


class Games:
    def __init__(self, disk: Disk, people: People, clock: Clock) -> None:
        self.catalogue = Catalogue(disk, lambda game: not people.goes_with_its_people(game))
        self.latest: Sequence[Game] = ()
        """As far as they have been read. Oldest first."""
        self._disk = disk
        self._people = people
        self._clock = clock
        self._saving = Saving(disk)
        self._claims = Claims(disk.home / "locks")
        self._keys: dict[str, str] = {}
        """Of the games that are open here."""
        self._reading = threading.RLock()

    # Lists

    def read(self, so_far: Callable[[Sequence[Game]], object] = lambda games: None) -> None:
        """Bring `latest` up to date. Any thread may ask."""
        with self._reading:
            # Before the files, so that a game that is written meanwhile is among one or the other.
            drafts, hidden = self._saving.in_memory()
            in_memory = [each.whole for each in drafts if each.whole]

            def adopt(files: Collection[Copy]) -> None:
                shown = [each for each in paced(files) if (each.path, each.stamp) not in hidden]
                self._people.adopt(each.summary for each in paced(shown + in_memory))
                self.latest = self.games_in(shown + in_memory)
                so_far(self.latest)

            adopt(self.catalogue.read(adopt))

    def games_in(self, copies: Iterable[Copy]) -> list[Game]:
        return games_in(copies, self._people.roll.owner_of, self.catalogue.record_of)

    def waiting(self) -> list[Game]:
        """The unfinished games, newest first. Only `saves` is read for them, and in outline."""
        drafts, hidden = self._saving.in_memory()
        near = [each.outline for each in drafts if each.outline] + self.catalogue.saves()
        known = [each for each in self.catalogue.known.values() if not _in_saves(each)]
        wanted = [each.summary for each in near + known if is_waiting(each.summary)]
        keys, ids = {each.key for each in wanted}, {each.id for each in wanted}
        related = [each for each in known if each.summary.key in keys or each.summary.id in ids]
        copies = near + list(filter(self._is_still_there, related))
        games = self.games_in(each for each in copies if (each.path, each.stamp) not in hidden)
        return [
            each
            for each in reversed(games)
            if is_waiting(each.summary) and not self._people.goes_with_its_people(each.summary)
        ]

    def any_stored(self) -> bool:
        return any(os.path.lexists(self._disk.home / folder) for folder in FOLDERS)

    def _is_still_there(self, copy: Copy) -> bool:
        try:
            return stamp_of(self._disk.home / copy.path) == copy.stamp
        except OSError:  # the next reading tells why
            return False

    # One game

    def new_id(self) -> str:
        return f"{self._clock():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"

    def load(self, id: str) -> Match:
        """Any thread may ask. Raises a Refusal."""
        return self.open(id)[1]

    def resume(self, id: str, opened: Opened | None = None) -> Match:
        """`opened` spares replaying it, unless it has changed since."""
        game, match = opened if opened and self._is_current(opened[0]) else self.open(id)
        if not self._claims.claim(game.summary.key):
            raise Refusal(_IN_USE)
        if not match.round.outcome:  # another version may have settled it
            match.round.rated = game.summary.facts[-1].rated
        self._keys[id] = game.summary.key
        self._saving.go_on_from(id, game.copies)
        return match

    def take_in(self, id: str) -> None:
        """For a record from outside, which has been started already."""
        self._saving.go_on_from(id, ())

    def save(self, id: str, match: Match, folder: str = "") -> None:
        now = self._clock()
        if id not in self._saving:
            match.started = match.started or now.isoformat()
        if id not in self._keys:
            self._keys[id] = key_of(match.to_record())
            self._claims.claim(self._keys[id])  # without the claim both versions are kept
        folder = folder or (HISTORY if match.over else SAVES)
        self._saving.save(Draft(id, folder, match.finished_rounds, saved.encode(match, now)))

    def release(self, id: str) -> None:
        self._saving.leave(id)
        key = self._keys.pop(id, None)
        if key and key not in self._keys.values():
            self._claims.release(key)

    def withdraw(self, id: str) -> None:
        """An unfinished round is given up by this. Raises a Refusal."""
        match = self.resume(id)
        if not match.round.outcome:
            forfeit(match, at_stake(match))
            match.round.ended = self._clock().isoformat()
        self.save(id, match, WITHDRAWN)
        self.release(id)

    def erase(self, game: Game) -> bool:
        """With its results, unless it is open in another copy. For a job of the writer."""
        key = game.summary.key
        if not self._claims.claim(key):
            return False
        try:
            for copy in game.copies:
                if copy.path:
                    remove(self._disk.home / copy.path)
                else:
                    self._saving.drop(copy.summary.id)
        finally:
            self._claims.release(key)
        return True

    def close(self) -> None:
        for id in list(self._keys):
            self.release(id)

    def open(self, id: str) -> Opened:
        """As `load`, with where it was found."""
        game = _listed(id, self.waiting())
        if not (game or ((game := _listed(id, self.latest)) and self._is_current(game))):
            self.read()
            game = _listed(id, self.latest)
        if game and not (match := self._decode(game.copies[0])):  # it was renamed this instant
            self.read()
            game = _listed(id, self.latest)
            match = game and self._decode(game.copies[0])
        if not (game and match):
            raise Refusal(_GONE)
        return game, match

    def _is_current(self, game: Game) -> bool:
        (drafts, hidden), copy = self._saving.in_memory(), game.copies[0]
        if not copy.path:
            return any(each.data is copy.data for each in drafts)
        return (copy.path, copy.stamp) not in hidden and self._is_still_there(copy)

    def _decode(self, copy: Copy) -> Match | None:
        try:
            return saved.decode(self.catalogue.data_of(copy), copy.stamp[0] / 1e9)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            reason = Phrase("This game cannot be read ({cause})", cause=cause_of(error))
            raise Refusal(reason) from None
        except NewerFormat:
            raise
        except Refusal as refusal:
            if copy.path:
                self._disk.set_aside(self._disk.home / copy.path, refusal.reason)
            raise


def _in_saves(copy: Copy) -> bool:
    return copy.path.startswith(f"{SAVES}/")


def _listed(id: str, games: Iterable[Game]) -> Game | None:
    listed = (each for each in games if each.summary.id == id and not each.summary.withdrawn)
    return next(listed, None)
