"""Where games are kept: unfinished ones in `saves`, finished ones in `history`.

A game is one file, written in `saves` and only then renamed into `history`, so a kill at any
instant neither loses nor doubles it. What the disk refuses stays in memory.
"""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.match.documents import NewerFormat
from game.match.match import Match
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage import saved
from game.storage.catalogue import Catalogue
from game.storage.claims import Claims
from game.storage.disk import (
    Disk,
    cause_of,
    move,
    read_limited,
    remove_abandoned_drafts,
    write_atomically,
)
from game.storage.skill import SkillNotes
from game.storage.summary import Summary

_IN_USE = Phrase("This game is open in another Twelves window. Leave it there first.")


def new_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


class Games:
    def __init__(self, disk: Disk, skill: SkillNotes) -> None:
        self._disk = disk
        self._skill = skill
        self._saves, self._history = disk.home / "saves", disk.home / "history"
        self._claims = Claims(disk.home / "locks")
        self._in_saves = Catalogue(disk, self._saves, skill, None)
        self._in_history = Catalogue(disk, self._history, skill, disk.home / "index-3.json")
        self._unsaved: dict[str, tuple[bytes, bool]] = {}
        """Each game's record, and whether it is over."""
        self._copies: dict[str, str] = {}
        """The id under which a game goes on here, if another window took it over."""

    def save(self, id: str, match: Match) -> None:
        self._unsaved[self._copies.get(id, id)] = (saved.encode(match), match.over)
        self._flush(keep=self._copies.get(id, id))

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def unfinished(self) -> list[Summary]:
        games = self._in_saves.summaries() | self._in_memory()
        return _newest_first(each for each in games.values() if not each.winners)

    def history(self) -> list[Summary]:
        games = self._in_history.summaries() | self._in_saves.summaries() | self._in_memory()
        return _newest_first(each for each in games.values() if each.winners)

    def resume(self, id: str) -> Match:
        self._copies.pop(id, None)
        if not self._claims.claim(id):
            raise Refusal(_IN_USE)
        try:
            return self.load(id)
        except Refusal:
            self._claims.release(id)
            raise

    def load(self, id: str) -> Match:
        id = self._copies.get(id, id)
        if id in self._unsaved:
            return saved.decode(self._unsaved[id][0])
        for path in self._paths(id):
            try:
                return saved.decode(read_limited(path))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError as error:
                reason = Phrase("This game cannot be read ({cause})", cause=cause_of(error))
                raise Refusal(reason) from None
            except NewerFormat:
                raise
            except Refusal:
                self._disk.set_aside(path)
                raise
        raise Refusal(Phrase("This game is no longer there"))

    def release(self, id: str) -> None:
        self._flush()
        self._claims.release(self._copies.pop(id, id))

    def remove(self, id: str) -> None:
        id = self._copies.pop(id, id)
        if not self._claims.claim(id):
            self._disk.notify(_IN_USE)
            return
        self._unsaved.pop(id, None)
        with self._disk.writing():
            for path in filter(Path.exists, self._paths(id)):
                path.unlink()
        self._skill.forget(id)
        self._claims.release(id)

    def close(self) -> None:
        self._flush()
        self._claims.release_all()
        for folder in (self._disk.home, self._saves, self._skill.folder):
            remove_abandoned_drafts(folder)

    def _flush(self, keep: str | None = None) -> None:
        """Write all that is waiting. Only `keep` and games already claimed stay claimed."""
        for id in reversed(list(self._unsaved)):
            stays_claimed = id == keep or id in self._claims
            if not self._claims.claim(id):
                self._copies[id] = copy = new_id()
                self._unsaved[copy] = self._unsaved.pop(id)
                id = copy
                self._claims.claim(id)
            with self._disk.writing():
                self._write(id, *self._unsaved[id])
                del self._unsaved[id]
            if not stays_claimed:
                self._claims.release(id)
            if id in self._unsaved:
                return  # the rest would fail too

    def _write(self, id: str, data: bytes, over: bool) -> None:
        in_saves, in_history = self._paths(id)
        if in_history.exists():
            move(in_history, in_saves)
        write_atomically(in_saves, data)
        if over:
            move(in_saves, in_history)

    def _in_memory(self) -> dict[str, Summary]:
        summaries = {}
        for id, (data, _) in self._unsaved.items():
            with suppress(Refusal):  # only a game beyond the size limit
                summaries[id] = saved.summarise(id, data, self._skill.of(id), time.time())
        return summaries

    def _paths(self, id: str) -> tuple[Path, Path]:
        return self._saves / f"{id}.json", self._history / f"{id}.json"


def _newest_first(summaries: Iterable[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda each: (each.when.timestamp(), each.id), reverse=True)
