"""Writing games: unfinished ones into `saves`, finished ones into `history`, and deleted ones
into `withdrawn`, since their results still count.

A game gets a file with a new name when it is opened, when a round ends and when it is left, and
only then do its earlier files go. So no kill, no other running copy and no older folder copied
over this one can replace it with less.
"""

import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial

from msgspec.structs import replace

from game.rules.errors import Refusal
from game.storage import saved
from game.storage.copies import WITHDRAWN, Copy
from game.storage.disk import Disk, Stamp, move, remove, stamp_of, write_atomically


@dataclass(eq=False)
class Draft:
    """A game as it is to be stored."""

    id: str
    folder: str
    finished_rounds: int
    data: bytes

    @cached_property
    def outline(self) -> Copy | None:
        return self._as_copy(whole=False)

    @cached_property
    def whole(self) -> Copy | None:
        return self._as_copy(whole=True)

    def _as_copy(self, whole: bool) -> Copy | None:
        with suppress(Refusal):  # only a game beyond the size limit
            summary = (saved.summarise if whole else saved.outline)(self.data, 0)
            summary = replace(summary, id=self.id, withdrawn=self.folder == WITHDRAWN)
            return Copy("", (0, 0), summary, self.data)
        return None


@dataclass
class _Slot:
    files: dict[str, Stamp] = field(default_factory=dict)
    """Those that the draft continues, and its own."""
    draft: Draft | None = None
    written: Draft | None = None
    own: str = ""
    """The file of `written`, for as long as it may be overwritten."""
    open: bool = False


class Saving:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._guard = threading.Lock()
        self._slots: dict[str, _Slot] = {}

    def __contains__(self, id: str) -> bool:
        return id in self._slots

    def in_memory(self) -> tuple[list[Draft], set[tuple[str, Stamp]]]:
        """The games that are open or not yet written, and the files that they take the place of."""
        with self._guard:
            slots = [(each.draft, each.files) for each in self._slots.values() if each.draft]
            hidden = {file for _, files in slots for file in files.items()}
            return [draft for draft, _ in slots], hidden

    def go_on_from(self, id: str, copies: Iterable[Copy]) -> None:
        files = {each.path: each.stamp for each in copies if each.path}
        with self._guard:
            slot = self._slots.setdefault(id, _Slot())
            slot.files = slot.files | files if slot.draft else files

    def save(self, draft: Draft) -> None:
        with self._guard:
            slot = self._slots.setdefault(draft.id, _Slot())
            slot.draft, slot.open = draft, True
        self._disk.writer.do(("game", draft.id), partial(self._write, slot))

    def leave(self, id: str) -> None:
        if (slot := self._slots.get(id)) and slot.open:
            slot.open = False
            self._disk.writer.do(("game", id), partial(self._write, slot))

    def drop(self, id: str) -> None:
        """With its files. For a job of the writer."""
        if slot := self._slots.get(id):
            self._remove(slot, but="")
            slot.draft = None

    def _write(self, slot: _Slot) -> None:
        if not (draft := slot.draft):
            return
        if draft is not slot.written or not self._is_unchanged(slot, slot.own):
            path = slot.own if self._may_overwrite(slot, draft) else _new_name(draft)
            write_atomically(self._disk.home / path, draft.data)
            self._now_in(slot, path)
            slot.written = draft
        self._remove(slot, but=slot.own)
        if not slot.open:
            with suppress(OSError):  # it is saved all the same
                move(self._disk.home / slot.own, self._disk.home / (path := _new_name(draft)))
                self._now_in(slot, path)
            with self._guard:
                slot.own = ""
                if slot.draft is draft and not slot.open:
                    slot.draft = slot.written = None

    def _now_in(self, slot: _Slot, path: str) -> None:
        stamp = stamp_of(self._disk.home / path) or (0, 0)
        with self._guard:
            slot.files, slot.own = slot.files | {path: stamp}, path

    def _may_overwrite(self, slot: _Slot, draft: Draft) -> bool:
        last = slot.written
        return (
            last is not None
            and (last.folder, last.finished_rounds) == (draft.folder, draft.finished_rounds)
            and self._is_unchanged(slot, slot.own)
        )

    def _is_unchanged(self, slot: _Slot, path: str) -> bool:
        return path in slot.files and stamp_of(self._disk.home / path) == slot.files[path]

    def _remove(self, slot: _Slot, but: str) -> None:
        """A file that has changed meanwhile may hold something new, and stays."""
        for path in [each for each in slot.files.copy() if each != but]:
            if self._is_unchanged(slot, path):
                remove(self._disk.home / path)
            with self._guard:
                slot.files = {each: stamp for each, stamp in slot.files.items() if each != path}


def _new_name(draft: Draft) -> str:
    return f"{draft.folder}/{draft.id}~{os.urandom(4).hex()}.json"
