"""A summary of every stored game, read again only from files that have changed."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import astuple, replace

from game.match.facts import RoundFacts
from game.rules.errors import Refusal
from game.storage import index_file, saved
from game.storage.disk import Disk
from game.storage.index_file import Entry, Stamp
from game.storage.skill import SkillNotes
from game.storage.summary import Summary

T = TypeVar("T")

SAVES, HISTORY, WITHDRAWN = FOLDERS = "saves", "history", "withdrawn"

_TOO_FEW_FOR_PROGRESS = 20
_KEPT_EVERY = 250
"""A rebuild that is cut short goes on from the last multiple of this."""

Unsaved = dict[str, tuple[bytes, str]]
"""By id, the records that the disk has refused, each with the folder that it belongs in."""


def stamps_in(folder: Path) -> Iterator[tuple[str, Stamp]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            name = entry.name
            if name.endswith(".json") and not name.startswith(".") and name.isprintable():
                with suppress(OSError):  # another copy has just moved it
                    status = entry.stat()
                    yield name.removesuffix(".json"), (status.st_mtime_ns, status.st_size)


def oldest_first(summaries: Iterable[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda each: (each.when.timestamp(), each.id))


class Catalogue:
    """One thread reads at a time. Any other may look at `latest` and `progress` meanwhile."""

    def __init__(
        self, disk: Disk, skill: SkillNotes, found: Callable[[Sequence[Summary]], object]
    ) -> None:
        """`found` gets the games before anybody else does."""
        self._disk = disk
        self._skill = skill
        self._found = found
        self._reading = threading.Lock()
        self._entries: dict[str, Entry] | None = None
        self._rewritten: set[str] = set()
        self._stopped = False
        self.give_way: Callable[[], object] = lambda: None
        self.latest: Sequence[Summary] = ()
        self.progress: tuple[int, int] | None = None

    @property
    def busy(self) -> bool:
        return self._reading.locked()

    def rewritten(self, id: str) -> None:
        """Two saves in quick succession can have the same stamp."""
        self._rewritten.add(id)

    def stop(self) -> None:
        """For good. What has been read so far is kept for the next run."""
        self._stopped = True
        with self._reading:
            pass

    def read(self, unsaved: Unsaved) -> Sequence[Summary]:
        with self._reading:
            try:
                entries = self._bring_up_to_date()
            finally:
                self.progress = None
            games = {id: entry.summary for id, entry in entries.items()}
            self._publish((games | dict(self._in_memory(unsaved))).values())
            return self.latest

    def _bring_up_to_date(self) -> dict[str, Entry]:
        twins = _Twins()
        known = self._entries
        if known is None:
            known = {each.summary.id: each for each in self._indexed(twins)}
        while self._rewritten:
            known.pop(self._rewritten.pop(), None)
        entries, due = self._sort_out(known)
        self._entries = entries
        # Saves change with every move, and are few: they alone are not worth a new index.
        changed = any(known[id].folder != SAVES for id in known.keys() - entries.keys())
        for done, (id, folder, record, skill) in enumerate(due):
            if self._stopped:
                break
            if len(due) > _TOO_FEW_FOR_PROGRESS:
                self.progress = done, len(due)
                if done % _KEPT_EVERY == _TOO_FEW_FOR_PROGRESS:
                    self._publish(entry.summary for entry in entries.values())
                    index_file.write(self._disk, self._gently(entries.values()))
            if summary := self._summarise(id, folder, record, skill):
                entries[id] = Entry(folder, record, skill, twins.shared_in(summary))
                changed |= folder != SAVES or len(due) > _TOO_FEW_FOR_PROGRESS
        if changed:
            index_file.write(self._disk, self._gently(entries.values()))
        return entries

    def _indexed(self, twins: "_Twins") -> Iterator[Entry]:
        for entry in self._gently(index_file.read(self._disk)):
            entry.summary = twins.shared_in(entry.summary)
            yield entry

    def _sort_out(
        self, known: dict[str, Entry]
    ) -> tuple[dict[str, Entry], list[tuple[str, str, Stamp, Stamp | None]]]:
        """The entries that are still true, and the files to be read, newest first."""
        skills = dict(self._gently(stamps_in(self._skill.folder)))
        files = {
            id: (folder, stamp)
            for folder in reversed(FOLDERS)  # so that a copy put back is not withdrawn
            for id, stamp in self._gently(stamps_in(self._disk.home / folder))
        }
        current, due = {}, []
        for id, (folder, stamp) in self._gently(files.items()):
            entry, now = known.get(id), (folder, stamp, skills.get(id))
            if entry and (entry.folder, entry.record, entry.skill) == now:
                current[id] = entry
            else:
                due.append((id, *now))
        return current, sorted(due, key=lambda file: file[2], reverse=True)

    def _summarise(
        self, id: str, folder: str, record: Stamp, skill: Stamp | None
    ) -> Summary | None:
        reviews = self._skill.of(id) if skill or id in self._skill.unsaved else []
        summary = self._disk.load(
            self._disk.home / folder / f"{id}.json",
            lambda data: saved.summarise(id, data, reviews, record[0] / 1e9, self.give_way),
        )
        return summary and replace(summary, withdrawn=folder == WITHDRAWN)

    def _in_memory(self, unsaved: Unsaved) -> Iterator[tuple[str, Summary]]:
        for id, (data, folder) in unsaved.items():
            with suppress(Refusal):  # only a game beyond the size limit
                summary = saved.summarise(id, data, self._skill.of(id), time.time())
                yield id, replace(summary, withdrawn=folder == WITHDRAWN)

    def _publish(self, summaries: Iterable[Summary]) -> None:
        games = tuple(oldest_first(summaries))
        self.give_way()
        self._found(games)
        self.latest = games

    def _gently(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self.give_way()
            yield item


class _Twins:
    """Equal tuples, of which summaries have very many, are kept once. That halves their memory."""

    def __init__(self) -> None:
        self._first: dict[object, Any] = {}

    def shared_in(self, summary: Summary) -> Summary:
        shared = self._shared
        return replace(
            summary,
            game=shared(summary.game),
            players=shared(summary.players),
            winners=shared(summary.winners),
            sides=shared(summary.sides),
            options=self._first.setdefault(repr(summary.options), summary.options),
            facts=tuple(RoundFacts(*map(shared, astuple(each))) for each in summary.facts),
        )

    def _shared(self, value: Any) -> Any:
        return self._first.setdefault(value, value)
