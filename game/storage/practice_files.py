"""A file of practice for each profile. A merged profile's file stays, and counts for the other."""

import threading
from collections.abc import Callable
from functools import reduce
from operator import or_
from pathlib import Path

import msgspec

from game.match.documents import convert, parse_document
from game.storage.disk import Disk, remove_abandoned_drafts, write_atomically
from game.storage.people import People
from game.storage.practice import Practice
from game.storage.profile import is_id

FORMAT = 1


def _decode(data: bytes) -> Practice:
    practice = convert(parse_document(data, FORMAT), Practice)
    for drill in practice.drills.values():
        if drill.view is not None:
            drill.seen()
    return practice


class PracticeFiles:
    """Any thread may ask. Only `do`, which may be another thread, waits for the disk to write."""

    def __init__(
        self, disk: Disk, people: People, do: Callable[[Callable[[], object]], None]
    ) -> None:
        self._disk = disk
        self._people = people
        self._do = do
        self._folder = disk.home / "puzzles"
        self._guard = threading.RLock()
        self._read: dict[str, Practice] | None = None
        self._added: dict[str, Practice] = {}
        """Everything since the start, so that it outlives a file that cannot be written."""
        self._saved: dict[str, Practice] = {}
        self._joined: tuple[object, Practice] = (None, Practice())
        self.revision = 0

    def of(self, person: str) -> Practice:
        if self._read is None:
            self.refresh()
        key, joined = (person, self.revision, self._people.revision), self._joined
        if joined[0] != key:
            parts = [*(self._read or {}).items(), *self._added.items()]
            own = (practice for id, practice in parts if self._owner(id) == person)
            joined = self._joined = key, reduce(or_, own, Practice())
        return joined[1]

    def add(self, person: str, news: Practice) -> None:
        self._added = self._added | {person: self._added.get(person, Practice()) | news}
        self.revision += 1
        self._do(self.flush)

    def refresh(self) -> None:
        """See what another running copy has added."""
        with self._guard:
            found = {id: self._disk.load(self._path(id), _decode) for id in self._ids()}
            earlier, self._read = self._read, {id: each for id, each in found.items() if each}
            self.revision += earlier not in (None, self._read)

    def flush(self) -> None:
        """Each file is read anew under a lock and joined, so it keeps another copy's work."""
        unsaved = {id: each for id, each in self._added.items() if self._saved.get(id) is not each}
        if not unsaved:
            return
        with self._guard, self._disk.locked("puzzles"), self._disk.writing():
            self._people.refresh()
            for id, added in unsaved.items():
                path = self._path(id)
                stored = self._disk.load(path, _decode)
                if not self._people.is_deleted(id) and (stored or not path.exists()):
                    fields = msgspec.structs.asdict((stored or Practice()) | added)
                    write_atomically(path, msgspec.json.encode({"format": FORMAT} | fields), b"\n")
                    self._saved[id] = added

    def erase_deleted(self) -> None:
        """The files of deleted profiles, and of those that had been merged into them."""
        with self._guard, self._disk.locked("puzzles"), self._disk.writing():
            for id in filter(self._people.is_deleted, self._ids()):
                self._path(id).unlink(missing_ok=True)

    def close(self) -> None:
        self.flush()
        remove_abandoned_drafts(self._folder)

    def _owner(self, id: str) -> str | None:
        profile = self._people.get(id)
        return profile.id if profile else None

    def _ids(self) -> list[str]:
        return [path.stem for path in self._folder.glob("*.json") if is_id(path.stem)]

    def _path(self, id: str) -> Path:
        return self._folder / f"{id}.json"
