"""A summary of every file that holds a game, read again only when the file has changed."""

import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from os.path import lexists

from msgspec.structs import replace

from game.match import record
from game.match.record import Record
from game.rules.errors import Refusal
from game.storage import index_file, saved
from game.storage.copies import FOLDERS, SAVES, WITHDRAWN, Copy, id_from
from game.storage.disk import Disk, Stamp, read_limited
from game.storage.summary import Summary
from game.storage.worker import paced

_TOO_FEW_FOR_PROGRESS = 20
_KEPT_EVERY = 250
"""A rebuild that is cut short goes on from the last multiple of this."""
_MOST_LISTINGS = 10
_RECORDS_KEPT = 100
"""Only those of a game with several copies are ever asked for."""

Summarise = Callable[[bytes, float], Summary]


def placed(summary: Summary, path: str) -> Summary:
    return replace(summary, id=id_from(path), withdrawn=path.startswith(WITHDRAWN))


class Catalogue:
    """One thread reads at a time. Any other may look at `known` and `progress` meanwhile."""

    def __init__(self, disk: Disk, worth_keeping: Callable[[Summary], bool]) -> None:
        self._disk = disk
        self._worth_keeping = worth_keeping
        self._reading = threading.Lock()
        self._indexed: set[tuple[str, Stamp]] | None = None
        self._outlines: dict[str, Copy] = {}
        self._record = lru_cache(_RECORDS_KEPT)(self._read_record)
        self.known: Mapping[str, Copy] = {}
        """By path, as of the last reading."""
        self.progress: tuple[int, int] | None = None
        self.watcher: Callable[[int, int], object] = lambda done, total: None
        """Hears each step of `progress`."""
        self.stopped = False

    @property
    def busy(self) -> bool:
        return self._reading.locked()

    def stop(self) -> None:
        """For good. What has been read so far is kept for the next run."""
        self.stopped = True
        with self._reading:
            pass

    def read(self, so_far: Callable[[Collection[Copy]], object]) -> Collection[Copy]:
        """`so_far` gets what there is now and then, while the reading takes long."""
        with self._reading:
            shared = index_file.SharedValues()
            if self._indexed is None:
                self.known = {
                    each.path: replace(each, summary=shared.within(each.summary))
                    for each in index_file.read(self._disk)
                }
                self._indexed = {(path, each.stamp) for path, each in paced(self.known.items())}
            try:
                # A game that another copy moves meanwhile is in the next listing.
                for _ in range(_MOST_LISTINGS):
                    if self._bring_up_to_date(shared, so_far):
                        break
            finally:
                self.progress = None
            self._keep()
            return self.known.values()

    def expect(self, copies: Iterable[Copy]) -> None:
        """New files that have been summarised already."""
        with self._reading:
            self.known = {**self.known, **{each.path: each for each in copies}}

    def saves(self) -> list[Copy]:
        """Those in `saves`, as they are now. The home screen cannot wait for a replay."""
        outlines = {}
        for path, stamp in self._listing(SAVES):
            known = (self.known.get(path), self._outlines.get(path))
            copy = next((each for each in known if each and each.stamp == stamp), None)
            if stamp and (copy := copy or self._read(path, stamp, saved.outline)):
                outlines[path] = copy
        self._outlines = outlines
        return list(outlines.values())

    def data_of(self, copy: Copy) -> bytes:
        """Raises OSError."""
        return copy.data or read_limited(self._disk.home / copy.path)

    def record_of(self, copy: Copy) -> Record | None:
        try:
            return self._record(copy.path, copy.stamp, copy.data)
        except (OSError, Refusal):  # it has changed, and the next reading tells how
            return None

    def _read_record(self, path: str, stamp: Stamp, data: bytes) -> Record:
        return record.decode(data or read_limited(self._disk.home / path))

    def _folders(self) -> list[str]:
        """With conflict copies of whole folders."""
        others = (path for name in FOLDERS for path in self._disk.home.glob(f"{name}?*/"))
        return [*FOLDERS, *sorted(path.name for path in others)]

    def _listing(self, folder: str) -> Iterator[tuple[str, Stamp | None]]:
        for name, stamp in paced(self._disk.files_in(self._disk.home / folder).items()):
            yield f"{folder}/{name}", stamp

    def _bring_up_to_date(
        self, shared: index_file.SharedValues, so_far: Callable[[Collection[Copy]], object]
    ) -> bool:
        """Returns whether every file stayed where it was."""
        current, due, steady = {}, [], True
        for path, stamp in (each for folder in self._folders() for each in self._listing(folder)):
            if (known := self.known.get(path)) and known.stamp == stamp:
                current[path] = known
            elif stamp:
                due.append((stamp, path))
            else:
                steady = False
        for done, (stamp, path) in enumerate(sorted(due, reverse=True)):
            if self.stopped:
                break
            if len(due) > _TOO_FEW_FOR_PROGRESS:
                self.progress = done, len(due)
                self.watcher(*self.progress)
                if done % _KEPT_EVERY == _TOO_FEW_FOR_PROGRESS:
                    self.known = dict(current)
                    so_far(self.known.values())
                    self._keep()
            if copy := self._read(path, stamp, saved.summarise):
                current[path] = replace(copy, summary=shared.within(copy.summary))
            else:
                steady &= lexists(self._disk.home / path)
        self.known = current
        return steady or self.stopped

    def _read(self, path: str, stamp: Stamp, summarise: Summarise) -> Copy | None:
        file = self._disk.home / path
        summary = self._disk.load(file, lambda data: summarise(data, stamp[0] / 1e9))
        return Copy(path, stamp, placed(summary, path)) if summary else None

    def _keep(self) -> None:
        kept = [each for each in paced(self.known.values()) if self._worth_keeping(each.summary)]
        if (stamps := {(each.path, each.stamp) for each in paced(kept)}) != self._indexed:
            index_file.write(self._disk, kept)
            self._indexed = stamps
