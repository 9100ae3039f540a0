"""The summaries kept between runs: a checksum, then a line of JSON for each file.

It is only a cache. Lines are taken one at a time, so that no single step holds up a frame. A
database would be no smaller, and does not survive being copied over while it is open.
"""

import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import astuple, replace

from game.match.facts import RoundFacts
from game.rules.phrase import Phrase
from game.storage.copies import Copy
from game.storage.disk import Disk, Stamp, write_atomically
from game.storage.summary import Summary
from game.storage.worker import paced

NAME = "index-5.jsonl"
"""The number rises whenever a summary gains a field or is worked out differently."""

_Line = tuple[bytes, Stamp, Summary]
"""A file's name need not be text."""


def read(disk: Disk) -> Iterator[Copy]:
    path, decoder = disk.home / NAME, msgspec.json.Decoder(_Line)
    try:
        with path.open("rb") as file:
            if file.readline() == _checksum(file):
                file.seek(0)
                file.readline()
                for name, stamp, summary in paced(map(decoder.decode, file)):
                    yield Copy(os.fsdecode(name), stamp, summary)
                return
    except OSError:
        return
    except msgspec.DecodeError:
        pass
    disk.set_aside(path, Phrase("It is damaged"))


def write(disk: Disk, copies: Iterable[Copy]) -> None:
    lines = [
        msgspec.json.encode((os.fsencode(each.path), each.stamp, each.summary)) + b"\n"
        for each in paced(copies)
    ]
    with suppress(OSError):  # without it the next start is only slower
        write_atomically(disk.home / NAME, _checksum(lines), *lines)


def remove_others(disk: Disk) -> None:
    """Those of earlier releases, and conflict copies. They hold names."""
    for path in disk.home.glob("index-*"):
        if path.name != NAME:
            path.unlink(missing_ok=True)


def _checksum(lines: Iterable[bytes]) -> bytes:
    crc = 0
    for line in paced(lines):
        crc = zlib.crc32(line, crc)
    return b"%d\n" % crc


class SharedValues:
    """Equal tuples, of which summaries have very many, are kept once. That halves their memory."""

    def __init__(self) -> None:
        self._first: dict[object, Any] = {}

    def within(self, summary: Summary) -> Summary:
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
