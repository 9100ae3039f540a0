"""Summaries of the games in a folder, read again only from files that have changed."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.rules import GAMES
from game.storage import saved
from game.storage.disk import Disk, write_atomically
from game.storage.skill import SkillNotes
from game.storage.summary import Summary

Stamp = tuple[int, int]
"""A file's time of change in nanoseconds, and its size."""


class _Entry(Struct, array_like=True):
    record: Stamp
    skill: Stamp | None
    summary: Summary


def _stamps(folder: Path) -> dict[str, Stamp]:
    stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            name = entry.name
            if name.endswith(".json") and not name.startswith(".") and name.isprintable():
                with suppress(OSError):  # another copy has just moved it
                    status = entry.stat()
                    stamps[name.removesuffix(".json")] = (status.st_mtime_ns, status.st_size)
    return stamps


class Catalogue:
    def __init__(self, disk: Disk, folder: Path, skill: SkillNotes, index: Path | None) -> None:
        """`index` keeps the summaries between runs. The records alone are the truth."""
        self._disk = disk
        self._folder = folder
        self._skill = skill
        self._index = index
        self._entries: dict[str, _Entry] | None = None

    def summaries(self) -> dict[str, Summary]:
        known = self._read_index() if self._entries is None else self._entries
        skill_stamps = _stamps(self._skill.folder)
        self._entries = {}
        for id, stamp in _stamps(self._folder).items():
            entry, skill = known.get(id), skill_stamps.get(id)
            current = entry and entry.record == stamp and entry.skill == skill
            if not (self._index and current) or id in self._skill.unsaved:
                entry = self._read_record(id, stamp, skill)
            if entry:
                self._entries[id] = entry
        if self._index and self._entries != known:
            with suppress(OSError):  # without it the next start is only slower
                write_atomically(self._index, msgspec.json.encode(list(self._entries.values())))
        return {id: entry.summary for id, entry in self._entries.items()}

    def _read_record(self, id: str, stamp: Stamp, skill: Stamp | None) -> _Entry | None:
        reviews = self._skill.of(id) if skill or id in self._skill.unsaved else []
        summary = self._disk.load(
            self._folder / f"{id}.json",
            lambda data: saved.summarise(id, data, reviews, stamp[0] / 1e9),
        )
        return _Entry(stamp, skill, summary) if summary else None

    def _read_index(self) -> dict[str, _Entry]:
        if not self._index:
            return {}
        try:
            entries = msgspec.json.decode(self._index.read_bytes(), type=list[_Entry])
            if all(_plausible(entry.summary) for entry in entries):
                return {entry.summary.id: entry for entry in entries}
        except OSError:
            return {}
        except (msgspec.DecodeError, ValueError, RecursionError):
            pass
        self._disk.set_aside(self._index)
        return {}


def _plausible(summary: Summary) -> bool:
    seats = len(summary.players)
    return (
        summary.game in GAMES
        and summary.when.tzinfo is not None
        and len(summary.scores) == seats
        and all(0 <= seat < seats for seat in summary.winners)
        and all(len(each.given_away) == len(each.decisions) == seats for each in summary.skill)
    )
