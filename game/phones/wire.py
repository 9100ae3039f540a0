"""The messages between a phone's page and the game, as JSON. The format is private."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

Stage = Literal["code", "who", "waiting", "playing", "gone", "replaced"]

_Word = Annotated[str, Meta(max_length=64)]


class _Request(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Hello(_Request, frozen=True):
    secrets: Annotated[tuple[_Word, ...], Meta(max_length=10)] = ()
    code: _Word = ""
    typed: bool = True
    """False for a code that was scanned, or is left from earlier."""


class Sit(_Request, frozen=True):
    """As one of the people on offer, or under a new name and face."""

    person: str = ""
    name: Annotated[str, Meta(max_length=200)] = ""
    face: _Word = ""


class Leave(_Request, frozen=True):
    pass


class Play(_Request, frozen=True):
    at: int
    moves: Annotated[tuple[_Word, ...], Meta(min_length=1, max_length=32)]


class Undo(_Request, frozen=True):
    at: int
    practice: bool = False
    """The person has agreed that going further back makes the round practice."""


class Hint(_Request, frozen=True):
    at: int
    agreed: bool = False
    """The person has agreed that it loses them a rated round."""


Request = Hello | Sit | Leave | Play | Undo | Hint


class Picture(Struct, frozen=True, omit_defaults=True):
    """All that a phone shows, so that a missed one does no harm."""

    stage: Stage
    at: int
    """Names the position. A request made on any other is refused."""
    page: object
    reply: bool = False
    refusal: str = ""
    secret: str = ""


_decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def decode(message: str | bytes) -> Request | None:
    """None for anything malformed."""
    try:
        return _decoder.decode(message) if isinstance(message, str) else None
    except (msgspec.DecodeError, RecursionError):
        return None


def encode(picture: Picture) -> bytes:
    return msgspec.json.encode(picture)
