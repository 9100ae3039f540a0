"""The record: a match as it is stored, and its conversion from and to bytes."""

import unicodedata
from typing import Any, Literal, get_args

import msgspec
from msgspec import Struct

from game.match.documents import convert, parse_document
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Card

FORMAT = 1

Level = Literal["beginner", "casual", "strong", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def _always_written() -> list[Any]:
    """An empty list that `omit_defaults` does not recognise as a default."""
    return []


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    level: Level | None = None
    """None for a person."""


class RoundRecord(Struct, frozen=True, omit_defaults=True):
    dealer: int
    deck: tuple[Card, ...]
    shuffles: list[tuple[Card, ...]] = msgspec.field(default_factory=_always_written)
    moves: list[str] = msgspec.field(default_factory=_always_written)
    practice: bool = False
    hints: int = 0


class Record(Struct, frozen=True, omit_defaults=True, kw_only=True):
    format: int
    game: str
    players: tuple[Player, ...]
    options: dict[str, Any] = {}
    deal: int | None = None
    started: str | None = None
    open_hands: bool = False
    hints_allowed: bool = True
    first_levels: tuple[Level | None, ...] = ()
    """Each seat's level at the start. Empty unless a seat has changed hands since."""
    rounds: tuple[RoundRecord, ...]


def decode(data: bytes) -> Record:
    """Check a record's shape; `Match.from_record` checks its play. Raises a Refusal."""
    return from_document(parse_document(data, FORMAT))


def from_document(document: dict[str, Any]) -> Record:
    if "rounds" not in document:
        raise Refusal(Phrase("This is not a saved game: it has no “rounds”"))
    return convert(document, Record)


def encode(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def plain_name(name: str) -> str:
    """A name as one line of visible text, safe for a terminal or a font."""
    bidi_controls = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    visible = "".join(
        " "
        if unicodedata.category(char) in ("Cc", "Cs")
        or unicodedata.bidirectional(char) in bidi_controls
        else char
        for char in name[:200]
    )
    return " ".join(visible.split()) or "?"
