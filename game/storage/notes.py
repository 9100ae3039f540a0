"""Folders of small files whose contents only ever grow, so that any two can be joined.

A file's name begins with its key. All files of one key are read together, which takes care of
conflict copies and of a second running copy.
"""

import re
import threading
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from game.storage.disk import Disk, Stamp, remove, stamp_of, write_atomically
from game.storage.worker import paced

T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    folder: str
    key: str
    """A pattern."""
    decode: Callable[[bytes], T]
    """Raises a Refusal."""
    encode: Callable[[T], bytes]
    join: Callable[[T, T], T]
    spare: bool = False
    """Also kept under a name of its own, which an older folder copied over this one lacks."""

    def key_of(self, name: str) -> str | None:
        found = re.match(self.key, name.rpartition(".")[0].lower())
        return found[0] if found else None


class Notes(Generic[T]):
    """Any thread may ask."""

    def __init__(
        self, disk: Disk, kind: Kind[T], wanted: Callable[[str], bool] = lambda key: True
    ) -> None:
        """A key that is no longer `wanted` is not written."""
        self.kind = kind
        self.revision = 0
        self._disk = disk
        self._wanted = wanted
        self._folder = disk.home / kind.folder
        self._guard = threading.Lock()
        self._reading = threading.RLock()
        self._files: dict[Path, tuple[Stamp, str, T]] = {}
        self._unsaved: dict[str, T] = {}
        self._joined: dict[str, T] | None = None

    def all(self) -> dict[str, T]:
        if self._joined is None:
            self.refresh()
        return self._joined or {}

    def add(self, news: dict[str, T]) -> int:
        """Returns how many keys have gained something."""
        self.all()
        with self._guard:
            known = self._joined or {}
            joined = {
                key: self.kind.join(known[key], value) if key in known else value
                for key, value in news.items()
            }
            if grown := {key: value for key, value in joined.items() if value != known.get(key)}:
                self._unsaved, self._joined = self._unsaved | grown, known | grown
                self.revision += 1
        if grown:
            self._disk.writer.do(self.kind.folder, self._save)
        return len(grown)

    def refresh(self) -> None:
        with self._reading:
            files = {}
            for name, stamp in paced(self._disk.files_in(self._folder).items()):
                path = self._folder / name
                if (known := self._files.get(path)) and known[0] == stamp:
                    files[path] = known
                elif not (key := self.kind.key_of(path.name)):
                    self._disk.strays.add(path)
                elif stamp and (value := self._disk.load(path, self.kind.decode)) is not None:
                    files[path] = stamp, key, value
            self._adopt(files)

    def rewrite(self, key: str, value: T | None) -> None:
        """The one way to take something out; None removes the key. For a job of the writer."""
        with self._reading:
            with self._guard:
                self._unsaved.pop(key, None)
            self._write(key, value)
            self._adopt(self._files)

    def _save(self) -> None:
        with self._disk.locked(self.kind.folder), self._reading:
            self.refresh()
            for key, unsaved in self._unsaved.copy().items():
                if self._wanted(key):
                    self._write(key, self.all()[key])
                with self._guard:
                    if self._unsaved.get(key) is unsaved:
                        del self._unsaved[key]

    def _write(self, key: str, value: T | None) -> None:
        files, written = self._files, []
        if value is not None:
            data, usual = self.kind.encode(value), self._folder / f"{key}.json"
            foreign = usual not in files and usual.exists()  # unreadable, or from a newer release
            spare = [self._folder / f"{key}~{crc32(data):08x}.json"] * (self.kind.spare or foreign)
            for path in (written := spare + [usual] * (not foreign)):
                write_atomically(path, data)
                files[path] = stamp_of(path) or (0, 0), key, value
        for path in [at for at, each in files.items() if each[1] == key and at not in written]:
            remove(path)
            del files[path]

    def _adopt(self, files: dict[Path, tuple[Stamp, str, T]]) -> None:
        parts: dict[str, list[T]] = {}
        for _, key, value in files.values():
            parts.setdefault(key, []).append(value)
        with self._guard:
            for key, value in self._unsaved.items():
                parts.setdefault(key, []).append(value)
            joined = {key: reduce(self.kind.join, values) for key, values in parts.items()}
            self.revision += self._joined not in (None, joined)
            self._files, self._joined = files, joined
