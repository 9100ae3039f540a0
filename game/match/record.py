"""The record: a match as it is stored, and its conversion from and to bytes."""

import unicodedata
from typing import Any

import msgspec
from msgspec import Struct

from game.match.documents import convert, parse_document
from game.match.levels import Level, read_level
from game.rules import rules_for
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Card

FORMAT = 2

GUEST = "guest"

_BIDI_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_WITHOUT_INK = ("Cc", "Cf", "Me", "Mn", "Zl", "Zp", "Zs")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
"""Letters and symbols that are drawn as nothing, such as the Hangul fillers."""
_SELECTORS = "\u034f" + "".join(map(chr, range(0xFE00, 0xFE10)))
"""Marks that change at most the style of the character before them."""
_LONGEST = 200
_LOOKALIKES = str.maketrans(
    "АВЕЅІЈКМНОРСТУХаеѕіјорсухЁёΑΒΕΖΗΙΚΜΝΟΡΤΥΧο’ʼ‐‑–",
    "ABESIJKMHOPCTYXaesijopcyxËëABEZHIKMNOPTYXo''---",
)
"""Cyrillic and Greek letters that are drawn as Latin ones, and signs that keyboards swap."""


def _always_written() -> list[Any]:
    """An empty list that `omit_defaults` does not recognise as a default."""
    return []


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    level: Level | None = None
    """None for a person."""
    face: str = ""
    """The portrait that a person chose."""
    profile: str = ""
    """A person's id, or GUEST. It stays while a computer stands in."""


class TakenBack(Struct, frozen=True):
    """Moves that were undone. They tell a later version of a game from an earlier, longer one."""

    after: int
    """How many moves were left."""
    moves: tuple[str, ...]


class RoundRecord(Struct, frozen=True, omit_defaults=True):
    dealer: int
    deck: tuple[Card, ...]
    shuffles: list[tuple[Card, ...]] = msgspec.field(default_factory=_always_written)
    moves: list[str] = msgspec.field(default_factory=_always_written)
    practice: bool = False
    hints: int = 0
    tutored: int = 0
    """How many of the hints were the tutor stepping in."""
    pictures: tuple[int, ...] = ()
    """The seats that had help with pictures."""
    rated: tuple[int, ...] | None = None
    """The seats that play it for a rating. None in a round from before that was a choice."""
    forfeited: tuple[int, ...] = ()
    """The rated seats that took help or gave up. Without `rated`: who took help when far behind."""
    forfeited_at: tuple[str, ...] = ()
    """When each of them did."""
    ended: str | None = None
    """When it was finished or given up."""
    taken_back: tuple[TakenBack, ...] = ()


class StageNote(Struct, frozen=True, omit_defaults=True):
    """Which stage of the journey a game is. Both numbers count from 1."""

    place: int
    number: int
    eased: bool = False
    """Played the easier way."""


class CupNote(Struct, frozen=True):
    """Which round of a cup night a game is, from 1."""

    night: int
    """Any number that the night's rounds share."""
    round: int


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
    rounds_as_seated: int = 0
    """How many rounds were finished before a seat changed hands."""
    handed_over: tuple[int, ...] = ()
    """The seats that a person began and a computer has had since."""
    taken_over: tuple[int, ...] = ()
    """The seats that a computer began and a guest has had since."""
    twist: str = ""
    """The name of what is unusual about its cards or its goal. It changes no rule."""
    stage: StageNote | None = None
    cup: CupNote | None = None
    rounds: tuple[RoundRecord, ...]


def decode(data: bytes) -> Record:
    """Check a record's shape; `Match.from_record` checks its play. Raises a Refusal."""
    return from_document(parse_document(data, FORMAT))


def from_document(document: dict[str, Any]) -> Record:
    if "rounds" not in document:
        raise Refusal(Phrase("This is not a saved game: it has no “rounds”"))
    document = with_plain_table(document)
    if isinstance(levels := document.get("first_levels"), list):
        document["first_levels"] = [None if each is None else read_level(each) for each in levels]
    return convert(document, Record)


def with_plain_table(document: dict[str, Any]) -> dict[str, Any]:
    """A copy with its `game` and `players` as Twelves spells them. Raises a Refusal."""
    document = dict(document)
    if isinstance(game := document.get("game"), str):
        document["game"] = rules_for(game).name
    if isinstance(players := document.get("players"), list):
        document["players"] = [
            _plain_player(each, seat) if isinstance(each, dict) else each
            for seat, each in enumerate(players)
        ]
    return document


def _plain_player(player: dict[str, Any], seat: int) -> dict[str, Any]:
    player, numbered = dict(player), numbered_name(seat)
    if isinstance(name := player.get("name"), str) and not is_visible(name):
        player["name"] = str(numbered)
    if player.get("level") is not None:
        try:
            player["level"] = read_level(player["level"])
        except Refusal as refusal:
            raise Refusal(
                Phrase("{player}: {cause}", player=numbered, cause=refusal.reason)
            ) from None
    return player


def encode(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def is_visible(name: str) -> bool:
    return any(
        unicodedata.category(char) not in _WITHOUT_INK and char not in _BLANKS
        for char in name[:_LONGEST]
    )


def numbered_name(seat: int) -> Phrase:
    return Phrase("Player {number}", number=seat + 1)


def plain_name(name: str) -> str:
    """A name as one line of visible text, safe for a terminal or a font."""
    spaced = "".join(
        " "
        if unicodedata.category(char) in ("Cc", "Cs")
        or unicodedata.bidirectional(char) in _BIDI_CONTROLS
        else char
        for char in name[:_LONGEST]
    )
    return " ".join(spaced.split()) if is_visible(spaced) else "?"


def same_name(one: str, other: str) -> bool:
    """Whether two names look the same, capitals apart."""
    one, other = _as_drawn(one), _as_drawn(other)
    return (
        one.casefold() == other.casefold()
        or one.translate(_LOOKALIKES).casefold() == other.translate(_LOOKALIKES).casefold()
    )


def _as_drawn(name: str) -> str:
    drawn = (
        char
        for char in plain_name(name)
        if unicodedata.category(char) != "Cf" and char not in _BLANKS + _SELECTORS
    )
    return " ".join(unicodedata.normalize("NFKC", "".join(drawn)).split())
