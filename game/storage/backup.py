"""The family's whole folder as one zip file: all that cannot be worked out again.

It is made from what the store knows, so it also holds what the disk has refused.
"""

import os
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from game import __version__
from game.match.record import plain_name
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage import profile_files, settings_file
from game.storage.copies import HISTORY, SAVES, WITHDRAWN, Copy
from game.storage.disk import cause_of, draft_in, move, removed_on_failure
from game.storage.saved import with_time_noted
from game.storage.store import Store
from game.storage.worker import paced

FORMAT = 1
MANIFEST = "twelves-backup.json"
MOST_FILES = 200_000
MOST_BYTES = 1_000_000_000
"""Unpacked."""
_MOST_READINGS = 10

Progress = Callable[[int, int], object]
"""Gets how many files are done, and of how many. It may raise, to stop the work."""


def save_everything(store: Store, path: Path, progress: Progress = lambda *_: None) -> list[Phrase]:
    """Returns what to tell. Raises a Refusal, and then leaves no file behind."""
    try:
        if os.path.lexists(path):
            raise FileExistsError
        with removed_on_failure(draft := draft_in(path.parent)):
            with draft.open("wb") as file:
                with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                    _pack(store, archive, progress)
                file.flush()
                os.fsync(file.fileno())
            path.touch(exist_ok=False)  # claims the name, in case it was taken meanwhile
            with removed_on_failure(path):
                move(draft, path)
    except FileExistsError:
        cause: Phrase | str = Phrase("a file of that name is there already")
    except FileNotFoundError:
        cause = Phrase("there is no such folder")
    except OSError as error:
        cause = cause_of(error)
    else:
        return _report(store, path)
    file_name = plain_name(str(path))
    raise Refusal(Phrase("{file} cannot be written ({cause})", file=file_name, cause=cause))


def _report(store: Store, path: Path) -> list[Phrase]:
    games = sum(not each.summary.withdrawn for each in store.games.latest)
    saved = Phrase(
        "{people} and {games} are saved in {file}",
        people=Phrase("{n} person", "{n} people", n=len(store.people.all())),
        games=Phrase("{n} game", "{n} games", n=games),
        file=plain_name(str(path.absolute())),
    )
    missing = Phrase("Some files could not be read, and are not in it.")
    return [saved, missing] if store.disk.notices.left_unread else [saved]


def _pack(store: Store, archive: zipfile.ZipFile, progress: Progress) -> None:
    now = store.clock()
    stamp = (min(max(now.year, 1980), 2107), *now.timetuple()[1:6])

    def put(name: str, data: bytes) -> None:
        entry = zipfile.ZipInfo(name, stamp)
        entry.external_attr = 0o644 << 16
        archive.writestr(entry, data, zipfile.ZIP_DEFLATED)

    put(MANIFEST, msgspec.json.encode({"format": FORMAT, "release": __version__, "made": now}))
    for name, data in _games(store, progress):
        put(name, data)
    store.people.refresh()
    for id, entry in store.people.roll.entries.items():
        put(f"{profile_files.FOLDER}/{id}.json", profile_files.encode(entry))
    for notes in store.notes:
        notes.refresh()
        for key, value in paced(notes.all().items()):
            if key.isprintable() and "\\" not in key:
                put(f"{notes.kind.folder}/{key}.json", notes.kind.encode(value))
    put(settings_file.NAME, msgspec.json.encode(store.settings.stored()))


def _games(store: Store, progress: Progress) -> Iterator[tuple[str, bytes]]:
    """Another running copy may replace a file meanwhile, and then the new one is fetched."""
    packed: set[str] = set()
    names: set[str] = set()
    for _ in range(_MOST_READINGS):
        store.catch_up()
        due = [
            each.copies[0]
            for each in paced(store.games.latest)
            if not store.people.goes_with_its_people(each.summary)
            and (each.copies[0].path or each.summary.id) not in packed
        ]
        missed = False
        for done, copy in enumerate(paced(due)):
            progress(done, len(due))
            try:
                data = store.games.catalogue.data_of(copy)
            except FileNotFoundError:
                missed = True
                continue
            packed.add(copy.path or copy.summary.id)
            yield _free_name(copy, names), with_time_noted(data, copy.summary)
        if not missed:
            return
    raise Refusal(Phrase("The games keep changing. Please try again."))


def folder_for(copy: Copy) -> str:
    summary = copy.summary
    return WITHDRAWN if summary.withdrawn else HISTORY if summary.winners else SAVES


def _free_name(copy: Copy, taken: set[str]) -> str:
    name = f"{folder_for(copy)}/{copy.summary.id}.json"
    if name in taken:
        name = f"{folder_for(copy)}/{copy.summary.id}~{len(taken)}.json"
    taken.add(name)
    return name
