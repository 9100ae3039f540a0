"""The people of this computer. A seat in a record points to an id, so no change rewrites a game.

Any thread may ask. A change reads the files anew under a lock, so it keeps another copy's work.
"""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from game.match.match import Match
from game.match.record import Player, plain_name
from game.storage.disk import Disk
from game.storage.profile import PEOPLES_FACES, Aids, Profile, id_in
from game.storage.profile_files import FORMAT, Entry, ProfileFiles
from game.storage.settings import Settings
from game.storage.summary import Summary


class _Roll:
    """The files as they were read at one moment. It never changes, so reading needs no lock."""

    def __init__(self, entries: dict[str, Entry]) -> None:
        self.entries = entries
        self.living = {
            id: Profile(id, each.name, each.face, each.aids)
            for id, each in sorted(entries.items(), key=lambda item: item[1].name.casefold())
            if each.living
        }
        self.ends = {id: self._end_of(id) for id in entries}
        """Where each id's merges lead."""

    def _end_of(self, id: str) -> str:
        passed = set()
        while id in self.entries and self.entries[id].merged_into and id not in passed:
            passed.add(id)
            id = self.entries[id].merged_into
        return id

    def get(self, id: str) -> Profile | None:
        return self.living.get(self.ends.get(id, id))

    def lacks(self, id: str) -> str | None:
        """The id that needs a profile before `id` leads to one, unless that was deleted."""
        end = self.ends.get(id, id)
        return end if end not in self.entries or self.entries[end].merged_into else None


class People:
    def __init__(self, disk: Disk, settings: Callable[[], Settings]) -> None:
        self._files = ProfileFiles(disk)
        self._settings = settings
        self._guard = threading.RLock()
        self._read: _Roll | None = None
        self._newcomers: list[str] = []
        self.revision = 0
        """Rises with every change."""

    def all(self) -> list[Profile]:
        """By name."""
        return list(self._roll.living.values())

    def get(self, id: str) -> Profile | None:
        return self._roll.get(id)

    def of(self, player: Player) -> Profile | None:
        """None for a computer, a guest, or somebody whose profile was deleted."""
        id = id_in(player)
        return self._roll.get(id) if id else None

    def who(self, player: Player) -> str | None:
        profile = self.of(player)
        return profile.id if profile else None

    def is_deleted(self, id: str) -> bool:
        """Itself, or the profile that it was merged into."""
        return not (self._roll.get(id) or self._roll.lacks(id))

    def aids_of(self, player: Player) -> Aids:
        """Their own, and those that the settings give to everyone."""
        profile, settings = self.of(player), self._settings()
        own = profile.aids if profile else Aids()
        return replace(
            own,
            large_print=own.large_print or settings.large_print,
            warn_before_discard=own.warn_before_discard or settings.warn_before_discard,
        )

    def present(self, player: Player) -> Player:
        """A seat of an old game, under the name and face that its person has now."""
        profile = self.of(player)
        return profile.player() if profile else player

    def as_now(self, game: Summary) -> Summary:
        return replace(game, players=tuple(map(self.present, game.players)))

    def bring_up_to_date(self, match: Match) -> Match:
        """A seat that the computer has taken over still bears its person's name."""
        seats = zip(match.first_players, match.players, strict=True)
        match.players = [replace(self.present(first), level=now.level) for first, now in seats]
        return match

    def awaits(self, player: Player) -> bool:
        """Whether this is somebody who gets a profile as soon as a game of theirs is read."""
        id = id_in(player)
        return bool(id and self._roll.lacks(id))

    def newcomer(self, name: str, beside: Sequence[Player] = ()) -> Player:
        """Somebody who plays first and is named later. The same one, until they are admitted."""
        taken = {*self._roll.entries, *(each.profile for each in beside)}
        if taken.issuperset(self._newcomers):
            self._newcomers.append(_new_id())
        id = next(id for id in self._newcomers if id not in taken)
        return Player(name, face=self.spare_face(beside), profile=id)

    def spare_face(self, beside: Sequence[Player] = ()) -> str:
        worn = [each.face for each in self.all()] + [each.face for each in beside]
        return min(PEOPLES_FACES, key=worn.count)

    def called(self, name: str) -> Profile | None:
        wanted = plain_name(name).casefold()
        return next((each for each in self.all() if each.name.casefold() == wanted), None)

    @property
    def current(self) -> Profile | None:
        """Who was chosen last; before any choice, the first person of the last table."""
        roll, setup = self._roll, self._settings().last_setup
        seated = (self.of(player) for player in (setup.players if setup else ()))
        people = [*filter(None, seated), *roll.living.values()]
        return max(people, key=lambda each: roll.entries[each.id].chosen, default=None)

    def refresh(self) -> None:
        """See what another running copy has changed."""
        with self._guard:
            entries = self._files.read()
            if not self._read or entries != self._read.entries:
                self.revision += bool(self._read)
                self._read = _Roll(entries)

    def create(self, name: str, face: str = "") -> Profile:
        id = _new_id()
        with self._changing() as roll:
            if (current := self.current) and not roll.entries[current.id].chosen:
                self._choose(current.id)  # or a name earlier in the alphabet would take over
            self._write(id, self._new(name, face))
            return self._roll.living[id]

    def choose(self, id: str) -> None:
        with self._changing():
            self._choose(id)

    def change(self, id: str, name: str | None = None, face: str | None = None) -> None:
        def changed(entry: Entry) -> Entry:
            return replace(entry, name=plain_name(name or entry.name), face=face or entry.face)

        with self._changing():
            self._update(id, changed)

    def change_aids(self, id: str, **aids: Any) -> None:
        with self._changing():
            self._update(id, lambda entry: replace(entry, aids=replace(entry.aids, **aids)))

    def merge(self, id: str, into: str) -> None:
        """`into` keeps its name, face and aids, and gains the other's games."""
        with self._changing() as roll:
            going, staying = roll.get(id), roll.get(into)
            if going and staying and going != staying:
                if going == self.current:
                    self._choose(into)
                self._write(going.id, Entry(format=FORMAT, merged_into=staying.id))

    def delete(self, id: str) -> None:
        """Only the profile: see `Store.delete_person`."""
        with self._changing() as roll:
            if id in roll.living:
                self._write(id, Entry(format=FORMAT, deleted=True))

    def adopt(self, games: Iterable[Summary]) -> None:
        """Make a profile for everybody in these games who has none and never had one.

        This is the migration from the first release, and it also brings back a damaged profile.
        Each profile is one whole file, so a run that is killed is finished by the next.
        """
        latest = sorted(games, key=lambda game: game.played, reverse=True)
        self.admit(dict.fromkeys(player for game in latest for player in game.players))

    def admit(self, players: Iterable[Player]) -> None:
        for player in players:
            if (id := id_in(player)) and self._roll.lacks(id):
                with self._changing() as roll:
                    if lacking := roll.lacks(id):
                        self._write(lacking, self._adopted(player))

    def close(self) -> None:
        with self._guard:
            self._files.close()

    @property
    def _roll(self) -> _Roll:
        if not self._read:
            self.refresh()
        assert self._read
        return self._read

    @contextmanager
    def _changing(self) -> Iterator[_Roll]:
        with self._guard, self._files.locked():
            self.refresh()
            yield self._roll

    def _write(self, id: str, entry: Entry) -> None:
        self._files.write(id, entry)
        self._read = _Roll(self._roll.entries | {id: entry})
        self.revision += 1

    def _update(self, id: str, change: Callable[[Entry], Entry]) -> None:
        if profile := self.get(id):
            self._write(profile.id, change(self._roll.entries[profile.id]))

    def _choose(self, id: str) -> None:
        latest = max((each.chosen for each in self._roll.entries.values()), default=0)
        self._update(id, lambda entry: replace(entry, chosen=latest + 1))

    def _new(self, name: str, face: str) -> Entry:
        return Entry(format=FORMAT, name=plain_name(name), face=face or self.spare_face())

    def _adopted(self, player: Player) -> Entry:
        name = plain_name(player.name)
        if namesake := next((each for each in self.all() if each.name == name), None):
            return Entry(format=FORMAT, merged_into=namesake.id)
        return self._new(name, player.face if player.face in PEOPLES_FACES else "")


def _new_id() -> str:
    return os.urandom(8).hex()
