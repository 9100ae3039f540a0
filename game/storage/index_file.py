"""The summaries kept between runs: a checksum, then a line of JSON for each game.

It is only a cache. Lines are taken one at a time, so that no single step holds up a frame.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec
from msgspec import Struct

from game.storage.disk import Disk, write_atomically
from game.storage.summary import Summary

NAME = "index-3.jsonl"
"""The number rises whenever a summary gains a field or is worked out differently."""

Stamp = tuple[int, int]
"""A file's time of change in nanoseconds, and its size."""


class Entry(Struct, array_like=True, gc=False):
    folder: str
    record: Stamp
    skill: Stamp | None
    summary: Summary


def read(disk: Disk) -> Iterator[Entry]:
    path, decoder = disk.home / NAME, msgspec.json.Decoder(Entry)
    try:
        with path.open("rb") as file:
            if file.readline() == _checksum(file):
                file.seek(0)
                file.readline()
                yield from map(decoder.decode, file)
                return
    except OSError:
        return
    except msgspec.DecodeError:
        pass
    disk.set_aside(path)


def write(disk: Disk, entries: Iterable[Entry]) -> None:
    lines = [msgspec.json.encode(entry) + b"\n" for entry in entries]
    with suppress(OSError):  # without it the next start is only slower
        write_atomically(disk.home / NAME, _checksum(lines), *lines)


def _checksum(lines: Iterable[bytes]) -> bytes:
    crc = 0
    for line in lines:
        crc = zlib.crc32(line, crc)
    return b"%d\n" % crc
