"""Where games are kept: unfinished ones in `saves`, finished ones in `history`, and deleted
ones in `withdrawn`, since their results still count.

A game is one file, written in `saves` and only then renamed into its folder, so a kill at any
instant neither loses nor doubles it. What the disk refuses stays in memory.
"""

import os
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.match.documents import NewerFormat
from game.match.match import Match
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage import saved
from game.storage.catalogue import FOLDERS, HISTORY, SAVES, WITHDRAWN, Catalogue, Unsaved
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
from game.storage.waiting import Waiting

_IN_USE = Phrase("This game is open in another Twelves window. Leave it there first.")


def new_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


class Games:
    def __init__(self, disk: Disk, skill: SkillNotes, catalogue: Catalogue) -> None:
        self._disk = disk
        self._skill = skill
        self._catalogue = catalogue
        self._claims = Claims(disk.home / "locks")
        self._waiting = Waiting(disk)
        self._unsaved: Unsaved = {}
        self._copies: dict[str, str] = {}
        """The id under which a game goes on here, if another window took it over."""

    def save(self, id: str, match: Match) -> None:
        self._unsaved[self._copies.get(id, id)] = (
            saved.encode(match),
            HISTORY if match.over else SAVES,
        )
        self._flush(keep=self._copies.get(id, id))

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def unfinished(self) -> list[Summary]:
        return self._waiting.newest_first(self._unsaved)

    def summaries(self) -> Sequence[Summary]:
        """Any thread may ask."""
        return self._catalogue.read(self._unsaved.copy())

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
        """Any thread may ask."""
        id = self._copies.get(id, id)
        if (unsaved := self._unsaved.get(id)) and unsaved[1] != WITHDRAWN:
            return saved.decode(unsaved[0])
        for path in () if unsaved else (self._path(SAVES, id), self._path(HISTORY, id)):
            try:
                return saved.decode(read_limited(path), self._catalogue.give_way)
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

    def withdraw(self, id: str) -> None:
        id = self._copies.pop(id, id)
        if not self._claims.claim(id):
            self._disk.notify(_IN_USE)
            return
        if id in self._unsaved:
            self._unsaved[id] = self._unsaved[id][0], WITHDRAWN
            self._flush()
        else:
            with self._disk.writing():
                self._move(id, WITHDRAWN)
        self._skill.forget(id)
        self._claims.release(id)

    def drop_unsaved(self, ids: Iterable[str]) -> None:
        for id in ids:
            self._unsaved.pop(id, None)

    def erase(self, ids: Iterable[str]) -> None:
        """Finished or withdrawn games, with their results. Any thread may ask."""
        with self._disk.writing():
            for id in ids:
                self._catalogue.give_way()
                for path in (self._path(HISTORY, id), self._path(WITHDRAWN, id)):
                    if path.exists():
                        path.unlink()
                self._skill.forget(id)

    def close(self) -> None:
        self._flush()
        self._claims.release_all()
        for folder in (self._disk.home, self._disk.home / SAVES, self._skill.folder):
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

    def _write(self, id: str, data: bytes, folder: str) -> None:
        self._move(id, SAVES)
        write_atomically(self._path(SAVES, id), data)
        self._waiting.rewritten(id)
        self._catalogue.rewritten(id)
        self._move(id, folder)

    def _move(self, id: str, target: str) -> None:
        for folder in reversed(FOLDERS):
            if folder != target and self._path(folder, id).exists():
                move(self._path(folder, id), self._path(target, id))

    def _path(self, folder: str, id: str) -> Path:
        return self._disk.home / folder / f"{id}.json"
