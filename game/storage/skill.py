"""What reviews found, in one small file for each match."""

from pathlib import Path

import msgspec
from msgspec import Struct

from game.match.documents import convert, parse_document
from game.storage.disk import Disk, write_atomically
from game.storage.summary import RoundSkill

FORMAT = 1


class _SkillFile(Struct):
    format: int
    rounds: list[RoundSkill]


def _decode(data: bytes) -> list[RoundSkill]:
    return convert(parse_document(data, FORMAT), _SkillFile).rounds


class SkillNotes:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.folder = disk.home / "skill"
        self.unsaved: dict[str, list[RoundSkill]] = {}

    def of(self, id: str) -> list[RoundSkill]:
        return self.unsaved.get(id) or self._disk.load(self._path(id), _decode) or []

    def note(self, id: str, skill: RoundSkill) -> None:
        others = [each for each in self.of(id) if each.round != skill.round]
        self.unsaved[id] = sorted([*others, skill], key=lambda each: each.round)
        self.flush()

    def flush(self) -> None:
        with self._disk.writing():
            for id, rounds in list(self.unsaved.items()):
                path = self._path(id)
                if self._disk.load(path, _decode) is not None or not path.exists():
                    write_atomically(path, msgspec.json.encode(_SkillFile(FORMAT, rounds)) + b"\n")
                    del self.unsaved[id]

    def forget(self, id: str) -> None:
        self.unsaved.pop(id, None)
        with self._disk.writing():
            if self._path(id).exists():
                self._path(id).unlink()

    def _path(self, id: str) -> Path:
        return self.folder / f"{id}.json"
