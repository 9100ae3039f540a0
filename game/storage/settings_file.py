"""The settings on disk. Only what changed is written, so two running copies keep each other's."""

import threading
from contextlib import suppress
from typing import Any, Literal, get_origin

import msgspec

from game.match.documents import bad_values, convert, parse_document, usable_values
from game.match.levels import LEVELS, number_of, read_level
from game.match.record import with_plain_table
from game.rules.errors import Refusal
from game.storage.disk import Disk, write_atomically
from game.storage.settings import FORMAT, Settings

NAME = "settings.json"


def _is_choice(kind: object) -> bool:
    return get_origin(kind) is Literal


_CHOICES = [name for name, kind in Settings.__annotations__.items() if _is_choice(kind)]


def fields_of(settings: Settings) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(settings))
    return fields


def decode(data: bytes) -> tuple[dict[str, Any], list[str]]:
    """The usable values, and the keys of the others. Raises a Refusal if it is nothing."""
    document = parse_document(data, FORMAT)
    for key in _CHOICES:
        if isinstance(document.get(key), str):
            document[key] = document[key].strip().lower()
    if isinstance(setup := document.get("last_setup"), dict):
        with suppress(Refusal):  # then it is one of the bad values, below
            if isinstance(players := setup.get("players"), list):
                setup = setup | {"players": list(map(_with_rung_read, players))}
            document["last_setup"] = with_plain_table(setup)
    usable = usable_values(document, Settings)
    return usable, [key for key in document if key not in usable]


def _with_rung_read(player: Any) -> Any:
    """Release 1.1 wrote a level without a name as `rung`, beside the nearest named level."""
    if not (isinstance(player, dict) and player.get("rung")):
        return player
    player = dict(player)
    level = read_level(player.pop("rung"))
    # A level that was edited since counts for more than the rung beside it.
    nearest = min(LEVELS, key=lambda named: abs(number_of(named) - number_of(level)))
    return player | {"level": level} if nearest == player.get("level") else player


class SettingsFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.home / NAME
        self._guard = threading.Lock()
        self._seen = fields_of(Settings())
        self._unsaved: dict[str, Any] = {}
        self._latest: Settings | None = None

    def latest(self) -> Settings:
        """As this copy last loaded or saved them."""
        return self._latest or self.load()

    def load(self) -> Settings:
        settings = self._latest = self.stored()
        self._seen = fields_of(settings)
        return settings

    def stored(self) -> Settings:
        """As they are on disk, with the changes that are still to be written."""
        unsaved = self._unsaved
        settings = convert((self._read() or {}) | unsaved | self._unsaved, Settings)
        self.change({})  # what is left of a damaged file
        return settings

    def save(self, settings: Settings) -> None:
        fields = fields_of(settings)
        changed = {key: value for key, value in fields.items() if value != self._seen[key]}
        self._seen, self._latest = fields, settings
        self.change(usable_values(changed, Settings))

    def change(self, fields: dict[str, Any]) -> None:
        with self._guard:
            self._unsaved = self._unsaved | fields
        if self._unsaved:
            self._disk.writer.do(NAME, self._write)

    def _read(self) -> dict[str, Any] | None:
        return self._disk.load(self._path, self._parse)

    def _parse(self, data: bytes) -> dict[str, Any]:
        usable, bad = decode(data)
        if bad:
            with self._guard:
                self._unsaved = usable | self._unsaved  # one bad value does not cost the others
            raise bad_values(bad)
        return usable

    def _write(self) -> None:
        stored, unsaved = self._read(), self._unsaved
        if unsaved and (stored is not None or not self._path.exists()):
            document = fields_of(Settings()) | (stored or {}) | unsaved
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(document)))
            with self._guard:
                if self._unsaved is unsaved:
                    self._unsaved = {}
