"""Reads a backup, and checks all of it before anything is brought in."""

import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.match.documents import MAX_BYTES, parse_document
from game.match.record import plain_name
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage import profile_files, saved, settings_file
from game.storage.backup import FORMAT, MANIFEST, MOST_BYTES, MOST_FILES, Progress
from game.storage.catalogue import placed
from game.storage.copies import FOLDERS, Copy
from game.storage.disk import is_clutter
from game.storage.index_file import SharedValues
from game.storage.notes import Kind
from game.storage.profile import id_in, is_id
from game.storage.records import blaming
from game.storage.worker import paced

_FILE = re.compile(r"([a-z]+)/([^/\\:*?\"<>|\0-\x1f]{1,200}\.json)", re.I)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, RuntimeError)
_CUT = Phrase("It is not a backup of Twelves, or it is cut short or damaged")


@dataclass
class Contents:
    archive: zipfile.ZipFile
    games: list[Copy] = field(default_factory=list)
    """Each path is a name in the archive."""
    people: dict[str, profile_files.Entry] = field(default_factory=dict)
    notes: dict[str, dict[str, Any]] = field(default_factory=lambda: defaultdict(dict))
    """By folder and key."""
    settings: dict[str, Any] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)

    def give_ids(self, ids: dict[str, str]) -> None:
        """From now on these people go by other ids."""
        self.ids = ids
        self.people = {
            ids.get(id, id): replace(each, merged_into=ids.get(each.merged_into, each.merged_into))
            for id, each in self.people.items()
        }
        for folder, notes in self.notes.items():
            self.notes[folder] = {ids.get(key, key): value for key, value in notes.items()}
        if ids:
            self.settings.pop("last_setup", None)

    def seated_here(self, copy: Copy) -> Copy:
        """One of `games`, with the ids that it is to have."""
        players = [(each, id_in(each)) for each in copy.summary.players]
        if not any(id in self.ids for _, id in players):
            return copy
        here = (replace(each, profile=self.ids.get(id, id)) if id else each for each, id in players)
        return replace(copy, summary=replace(copy.summary, players=tuple(here)))

    def data_of(self, name: str) -> bytes:
        try:
            with self.archive.open(name) as file:
                return file.read(MAX_BYTES + 1)
        except _DAMAGE:
            raise Refusal(_CUT) from None


@contextmanager
def read_backup(path: Path, kinds: Sequence[Kind[Any]], progress: Progress) -> Iterator[Contents]:
    """Raises a Refusal that names the file and the cause."""
    with blaming(path):
        if path.stat().st_size > MOST_BYTES:
            raise _too_large()
        try:
            archive = zipfile.ZipFile(path)
        except _DAMAGE:
            raise Refusal(_CUT) from None
    with archive:
        with blaming(path):
            contents = _checked(archive, {kind.folder: kind for kind in kinds}, progress)
        yield contents


def _too_large() -> Refusal:
    return Refusal(Phrase("It is beyond the limit of 200,000 files and 1 GB"))


def _checked(archive: zipfile.ZipFile, kinds: dict[str, Kind[Any]], progress: Progress) -> Contents:
    entries, contents, shared = archive.infolist(), Contents(archive), SharedValues()
    if len(entries) > MOST_FILES or sum(each.file_size for each in entries) > MOST_BYTES:
        raise _too_large()
    # Whoever unpacks it and packs it again adds a folder around it, and their system's clutter.
    files = (each.filename for each in entries if not each.filename.endswith("/"))
    names = [each for each in paced(files) if not is_clutter(each.rpartition("/")[2])]
    manifest = min((each for each in names if each.endswith(MANIFEST)), key=len, default=None)
    if not manifest:
        raise Refusal(Phrase("It is not a backup of Twelves"))
    parse_document(contents.data_of(manifest), FORMAT)
    names.remove(manifest)
    for done, name in enumerate(paced(names)):
        progress(done, len(names))
        inner = name.removeprefix(manifest.removesuffix(MANIFEST))
        try:
            _take(contents, name, inner, kinds, shared)
        except Refusal as refusal:
            cause = Phrase("{file}: {cause}", file=plain_name(inner), cause=refusal.reason)
            raise Refusal(cause) from None
    return contents


def _take(
    contents: Contents, name: str, inner: str, kinds: dict[str, Kind[Any]], shared: SharedValues
) -> None:
    folder, file = found.groups() if (found := _FILE.fullmatch(inner)) else ("", "")
    if folder in FOLDERS:
        summary = placed(saved.summarise(contents.data_of(name), 0), inner)
        contents.games.append(Copy(name, (0, 0), shared.within(summary)))
    elif folder == profile_files.FOLDER and is_id(id := file.removesuffix(".json")):
        entry = profile_files.decode(contents.data_of(name))[0]
        contents.people[id] = replace(entry, erased=entry.deleted)
    elif (kind := kinds.get(folder)) and (key := kind.key_of(file)):
        value, notes = kind.decode(contents.data_of(name)), contents.notes[folder]
        notes[key] = kind.join(notes[key], value) if key in notes else value
    elif inner == settings_file.NAME:
        contents.settings = settings_file.decode(contents.data_of(name))[0]
    else:
        raise Refusal(Phrase("Twelves writes no such file"))
