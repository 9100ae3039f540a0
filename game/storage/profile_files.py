"""The folder of profiles: a small file for each, changed by one running copy at a time."""

from contextlib import AbstractContextManager
from pathlib import Path

import msgspec
from msgspec import Struct

from game.match.documents import NewerFormat, convert, parse_document
from game.match.record import is_visible, plain_name
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.disk import Disk, remove_abandoned_drafts, write_atomically
from game.storage.profile import PEOPLES_FACES, Aids, is_id

FORMAT = 1
_DAMAGED = Phrase(
    "Somebody’s profile is damaged. No game is lost, and whoever has played gets a new profile "
    "with all their results. Please check its name and aids."
)


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A profile; or the mark that a merged or deleted one leaves, since records still name it."""

    format: int
    name: str = ""
    face: str = ""
    aids: Aids = Aids()
    chosen: int = 0
    """The highest is the person whom the home screen shows."""
    merged_into: str = ""
    deleted: bool = False

    @property
    def living(self) -> bool:
        return not (self.merged_into or self.deleted)


def _decode(data: bytes) -> Entry:
    entry = convert(parse_document(data, FORMAT), Entry)
    if entry.merged_into and not is_id(entry.merged_into):
        raise Refusal(Phrase("Unexpected content: {cause}", cause="merged_into"))
    if not entry.living:
        return entry
    face = entry.face.strip().lower()
    if not is_visible(entry.name) or face not in PEOPLES_FACES:
        raise Refusal(Phrase("Unexpected content: {cause}", cause="name, face"))
    return msgspec.structs.replace(entry, name=plain_name(entry.name), face=face)


class ProfileFiles:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.home / "people"
        self._unsaved: dict[str, Entry] = {}
        self._stand_ins: dict[str, Entry] = {}
        """For files that are there but cannot be used, such as a newer release's. Never written."""

    def read(self) -> dict[str, Entry]:
        entries = {}
        for path in sorted(self._folder.glob("*.json")):
            if is_id(path.stem) and (entry := self._disk.load(path, self._parse)):
                entries[path.stem] = entry
        return self._stand_ins | entries | self._unsaved

    def write(self, id: str, entry: Entry) -> None:
        """What the disk refuses stays in memory, and is tried again with the next change."""
        self._unsaved[id] = entry
        self._flush()

    def close(self) -> None:
        if self._unsaved:
            with self.locked():
                self._flush()
        remove_abandoned_drafts(self._folder)

    def locked(self) -> AbstractContextManager[None]:
        return self._disk.locked("people")

    def _flush(self) -> None:
        with self._disk.writing():
            for id, entry in list(self._unsaved.items()):
                path = self._path(id)
                if self._disk.load(path, self._parse) or not path.exists():
                    write_atomically(path, msgspec.json.format(msgspec.json.encode(entry)) + b"\n")
                else:
                    self._stand_ins[id] = entry
                del self._unsaved[id]

    def _parse(self, data: bytes) -> Entry:
        try:
            return _decode(data)
        except NewerFormat:
            raise
        except Refusal:
            self._disk.notify(_DAMAGED, once_for=self._folder)
            raise

    def _path(self, id: str) -> Path:
        return self._folder / f"{id}.json"
