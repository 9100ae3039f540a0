"""The folder of profiles: a small file for each."""

import re
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.match.documents import NewerFormat, bad_values, convert, parse_document, usable_values
from game.match.levels import LADDER
from game.match.record import is_visible, plain_name
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.disk import Disk, write_atomically
from game.storage.profile import ID, PEOPLES_FACES, Aids

FOLDER = "people"
FORMAT = 1
_DAMAGED = Phrase(
    "Somebody’s profile is damaged. No game is lost, and they keep all their results. "
    "Please check their name and aids."
)

_Garment = Annotated[str, Meta(pattern="^[a-z]{1,32}\\Z")]
_Place = Annotated[int, Meta(ge=0, le=len(LADDER))]


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A profile; or the mark that a merged or deleted one leaves, since records still name it."""

    name: str = ""
    face: str = ""
    wears: Annotated[tuple[_Garment, ...], Meta(max_length=8)] = ()
    table: _Place = 0
    back: _Place = 0
    mending: bool = False
    """It was damaged, and waits for the person's games to supply a name or a face."""
    guessed: bool = False
    """It was made from the games, and nobody has changed it since."""
    aids: Aids = Aids()
    waits: dict[str, Annotated[int, Meta(ge=0, le=3600)]] = {}
    """By game: the seconds that *lead me* waits before it points."""
    rating_settled: bool = False
    """False until it is known whether they play for a rating, which 1.1 did not ask."""
    chosen: Annotated[int, Meta(ge=0, le=10**12)] = 0
    """The highest is the person whom the home screen shows."""
    merged_into: Annotated[str, Meta(pattern=f"^({ID})?\\Z")] = ""
    deleted: bool = False
    erased: bool = False
    """All that went with the deleted profile has gone."""

    @property
    def living(self) -> bool:
        return bool(self.name and self.face) and not (self.merged_into or self.deleted)


def encode(entry: Entry) -> bytes:
    document = {"format": FORMAT, **msgspec.to_builtins(entry)}
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"


def _with_one_help(document: dict[str, Any]) -> dict[str, Any]:
    """Release 1.1 had a switch for each kind of help. The nearest choice takes their place."""
    aids = document.get("aids")
    if not isinstance(aids, dict) or "help" in aids:
        return document
    on = {name for name, value in aids.items() if value is True}
    if on & {"helped", "tutor"}:  # which never went with a rating, so that is settled too
        chosen = "lead" if "helped" in on else "watch"
        return document | {"aids": aids | {"help": chosen}, "rating_settled": True}
    # The tutor would cost a rating. One that is not settled yet is seen to by `settle_rating`.
    if "warn_before_discard" in on and "rated" not in on:
        return document | {"aids": aids | {"help": "watch"}}
    return document


def decode(data: bytes) -> tuple[Entry, list[str]]:
    """All that can be used, and the keys of the rest. Raises a Refusal if it is nothing."""
    document: dict[str, Any] = _with_one_help(parse_document(data, FORMAT))
    usable, bad = dict(document), []
    if isinstance(aids := document.get("aids"), dict):
        usable["aids"] = usable_values(aids, Aids)
        bad = [key for key in aids if key not in usable["aids"]]
    usable = usable_values(usable, Entry)
    bad += [key for key in document if key not in usable]
    entry = convert(usable, Entry)
    face = entry.face.strip().lower()
    entry = replace(
        entry,
        name=plain_name(entry.name) if is_visible(entry.name) else "",
        face=face if face in PEOPLES_FACES else "",
    )
    lost = not (entry.living or entry.merged_into or entry.deleted or entry.mending)
    if lost and not bad:
        bad = ["face" if entry.name else "name"]
    return replace(entry, mending=entry.mending or lost), bad


class ProfileFiles:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.home / FOLDER
        self.salvaged: dict[str, Entry] = {}
        """What is left of damaged files, until it is written."""
        self._stand_ins: dict[str, Entry] = {}
        """For files that are there but cannot be used, such as a newer release's. Never written."""
        self._unusable: set[str] = set()
        self._seen: set[str] = set()

    def read(self) -> dict[str, Entry]:
        entries, self._unusable = {}, set()
        # The shortest name first: a conflict copy is used only if the profile itself is missing.
        for name in sorted(self._disk.files_in(self._folder), key=lambda each: (len(each), each)):
            path, id = self._folder / name, name[:16].lower()
            if not re.fullmatch(ID, id) or id in entries or id in self._unusable:
                self._disk.strays.add(path)
            elif entry := self._disk.load(path, lambda data: self._parse(id, data)):  # noqa: B023
                entries[id] = entry
                self.salvaged.pop(id, None)
            elif path.exists() and id not in self.salvaged:
                self._unusable.add(id)
        self._seen = {*entries, *self.salvaged}
        return self._stand_ins | self.salvaged | entries

    def write(self, id: str, entry: Entry) -> None:
        """After a `read`. Raises OSError."""
        if id in self._unusable or (id not in self._seen and self._path(id).exists()):
            self._stand_ins[id] = entry
        else:
            write_atomically(self._path(id), encode(entry))
            self.salvaged.pop(id, None)
            self._seen.add(id)

    def _parse(self, id: str, data: bytes) -> Entry:
        try:
            entry, bad = decode(data)
            fault = bad_values(bad) if bad else None
        except NewerFormat:
            raise
        except Refusal as refusal:
            entry, fault = Entry(mending=True), refusal
        if fault:
            if id not in self.salvaged:
                self._disk.notices.add(_DAMAGED)
            self.salvaged[id] = entry
            raise fault  # which sets the file aside
        return entry

    def _path(self, id: str) -> Path:
        return self._folder / f"{id}.json"
