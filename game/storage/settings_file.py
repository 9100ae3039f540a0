"""The settings on disk. Only what changed is written, so two running copies keep each other's."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, get_origin

import msgspec

from game.match.documents import convert, parse_document
from game.match.levels import LEVELS, nearest_named, read_level, rung_of
from game.match.record import with_plain_table
from game.rules.errors import Refusal
from game.storage.disk import Disk, write_atomically
from game.storage.settings import FORMAT, Settings


def _is_choice(kind: object) -> bool:
    return get_origin(kind) is Literal


_CHOICES = [name for name, kind in Settings.__annotations__.items() if _is_choice(kind)]


def _fields(settings: Settings) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(settings))
    return fields


class SettingsFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.home / "settings.json"
        self._seen = _fields(Settings())
        self._unsaved: dict[str, Any] = {}
        self._latest: Settings | None = None

    def latest(self) -> Settings:
        """As this copy last loaded or saved them."""
        return self._latest or self.load()

    def load(self) -> Settings:
        stored = self._read()
        settings = convert((stored or {}) | self._unsaved, Settings)
        self._write(stored)
        self._seen, self._latest = _fields(settings), settings
        return settings

    def save(self, settings: Settings) -> None:
        fields = _fields(settings)
        changed = {key: value for key, value in fields.items() if value != self._seen[key]}
        self._unsaved |= _valid(changed)
        self._seen, self._latest = fields, settings
        self.flush()

    def flush(self) -> None:
        if self._unsaved:
            self._write(self._read())

    def _read(self) -> dict[str, Any] | None:
        return self._disk.load(self._path, self._parse)

    def _parse(self, data: bytes) -> dict[str, Any]:
        document = parse_document(data, FORMAT)
        for key in _CHOICES:
            if isinstance(document.get(key), str):
                document[key] = document[key].strip().lower()
        if isinstance(setup := document.get("last_setup"), dict):
            with suppress(Refusal):  # then it is one of the bad values, below
                document["last_setup"] = with_plain_table(_each_player(setup, _with_rung_read))
        valid = _valid(document)
        if len(valid) < len(document):
            self._unsaved = valid | self._unsaved  # one bad value does not cost the others
            convert(document, Settings)
        return valid

    def _write(self, stored: dict[str, Any] | None) -> None:
        if not self._unsaved:
            return
        with self._disk.writing():
            if stored is not None or not self._path.exists():
                document = _fields(Settings()) | (stored or {}) | self._unsaved
                if document["last_setup"]:
                    document["last_setup"] = _each_player(document["last_setup"], _with_rung_apart)
                write_atomically(self._path, msgspec.json.format(msgspec.json.encode(document)))
                self._unsaved = {}


def _each_player(setup: dict[str, Any], change: Callable[[dict[str, Any]], Any]) -> dict[str, Any]:
    players = setup.get("players")
    if not isinstance(players, list):
        return setup
    return setup | {"players": [change(one) if isinstance(one, dict) else one for one in players]}


def _with_rung_apart(player: dict[str, Any]) -> dict[str, Any]:
    """The first release would call a level without a name damaged, but ignores an unknown key."""
    level = player.get("level")
    if level is None or level in LEVELS:
        return player
    return player | {"level": nearest_named(level), "rung": rung_of(level)}


def _with_rung_read(player: dict[str, Any]) -> dict[str, Any]:
    player = dict(player)
    rung = player.pop("rung", None)
    # A level that was edited since counts for more than the rung beside it.
    if rung and nearest_named(read_level(rung)) == player.get("level"):
        player["level"] = rung
    return player


def _valid(document: dict[str, Any]) -> dict[str, Any]:
    """Without the values that cannot be used or written again. Unknown keys stay."""
    valid = {}
    for key, value in document.items():
        with suppress(Refusal):
            convert({key: value}, dict[str, Any])
            if key in Settings.__struct_fields__:
                convert({key: value}, Settings)
            valid[key] = value
    return valid
