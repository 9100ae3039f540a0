"""Each phone's secret, and the note by which it finds its seat in a continued game.

Only a secret's digest is kept, in memory and on disk, and never in a record.
"""

import secrets
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from game.match.documents import convert, parse_document
from game.storage.disk import write_atomically
from game.storage.store import Store

FORMAT = 1
_GAMES_NOTED = 50


class _Seat(Struct, frozen=True):
    seat: int
    digest: str


class _Notes(Struct):
    format: int
    games: dict[str, list[_Seat]]


def new_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def had_phones(store: Store, game_id: str) -> bool:
    return bool(recall(store, game_id))


def recall(store: Store, game_id: str) -> dict[int, str]:
    """Each seat's digest."""
    return {each.seat: each.digest for each in (_read(store) or {}).get(game_id, ())}


def note(store: Store, game_id: str, digests: dict[int, str]) -> None:
    store.disk.writer.do(("phones", game_id), lambda: _write(store, game_id, digests))


def _write(store: Store, game_id: str, digests: dict[int, str]) -> None:
    games = _read(store)
    if games is None and _path(store).exists():
        return  # unreadable or newer, and the player has been told
    games, seats = games or {}, [_Seat(*each) for each in sorted(digests.items())]
    if games.pop(game_id, []) != seats:
        latest = dict([*games.items(), (game_id, seats)][-_GAMES_NOTED:])
        write_atomically(_path(store), msgspec.json.encode(_Notes(FORMAT, latest)) + b"\n")


def _read(store: Store) -> dict[str, list[_Seat]] | None:
    return store.disk.load(
        _path(store), lambda data: convert(parse_document(data, FORMAT), _Notes).games
    )


def _path(store: Store) -> Path:
    return store.home / "phones.json"
