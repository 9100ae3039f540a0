"""What the best computer player made of each deal of the day. It can be worked out again."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.match.documents import convert, parse_document
from game.match.facts import RoundFacts
from game.match.match import Match
from game.storage.disk import Disk, write_atomically

FORMAT = 1


class Ending(Struct, frozen=True):
    """How a round of two ended for the first seat."""

    winners: tuple[int, ...]
    lead: Annotated[int, Meta(ge=-999, le=999)]
    """How many cards fewer it had left."""

    @classmethod
    def of(cls, facts: RoundFacts) -> "Ending":
        return cls(facts.winners, facts.left[1] - facts.left[0])

    @property
    def won(self) -> bool:
        return self.winners == (0,)


class _EndingsFile(Struct):
    format: int
    by_options: dict[str, Ending]
    """The first release played a day's cards by other rules."""


def _decode(data: bytes) -> dict[str, Ending]:
    return convert(parse_document(data, FORMAT), _EndingsFile).by_options


class StandIns:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk

    def of(self, match: Match) -> Ending | None:
        return (self._disk.load(self._path(match), _decode) or {}).get(_options(match))

    def note(self, match: Match, ending: Ending) -> None:
        path, options = self._path(match), _options(match)

        def write() -> None:
            known = self._disk.load(path, _decode)
            with suppress(OSError):  # it is then worked out again
                if known is not None or not path.exists():
                    endings = _EndingsFile(FORMAT, (known or {}) | {options: ending})
                    write_atomically(path, msgspec.json.encode(endings) + b"\n")

        self._disk.writer.do((path, options), write)

    def _path(self, match: Match) -> Path:
        return self._disk.home / "daily" / f"{match.rules.name}-{match.deal}.json"


def _options(match: Match) -> str:
    """In lower case, as every key is read."""
    options = sorted(match.to_record().options.items())
    return " ".join(f"{name}={value}" for name, value in options).lower()
