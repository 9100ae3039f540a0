"""The messages between a phone's page and the game, as JSON. The format is private."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

Stage = Literal["code", "who", "asking", "waiting", "playing", "gone", "replaced"]

_Word = Annotated[str, Meta(max_length=64)]
_Key = Annotated[str, Meta(max_length=256)]
_Secret = Annotated[str, Meta(min_length=32, max_length=64)]


class Wish(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What a visitor who is not in the party has chosen. The page says it again on its return."""

    watching: bool = False
    asking_for: _Key = ""


class _Request(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Hello(_Request, frozen=True):
    secrets: Annotated[tuple[_Secret, ...], Meta(min_length=1, max_length=10)]
    """The page makes the first. Any others are from release 1.1, which gave one for each game."""
    code: _Word = ""
    typed: bool = True
    """False for a code that was scanned, or is left from earlier."""
    was_member: bool = False
    wish: Wish = Wish()
    page: _Word = ""
    attempt: int = 0
    """A page counts its greetings, since one that it gave up on can arrive after the next."""


class Sit(_Request, frozen=True):
    """As one of the people on offer, or under a new name and face."""

    person: _Key = ""
    name: Annotated[str, Meta(max_length=200)] = ""
    face: _Word = ""


class Watch(_Request, frozen=True):
    pass


class Leave(_Request, frozen=True):
    """The party; or to stop watching, or asking."""


class Take(_Request, frozen=True):
    """A seat that waits for a phone."""

    seat: int


class Play(_Request, frozen=True):
    at: int
    moves: Annotated[tuple[_Word, ...], Meta(min_length=1, max_length=32)]
    warned: bool = False
    """The person has answered a warning, and is not stopped again by the tutor."""


class Undo(_Request, frozen=True):
    at: int
    practice: bool = False
    """The person has agreed that going further back makes the round practice."""


class Hint(_Request, frozen=True):
    at: int
    agreed: bool = False
    """The person has agreed that it loses them a rated round."""


class Follow(_Request, frozen=True):
    """One of a hint's choices."""

    at: int
    rank: Annotated[int, Meta(ge=0)]


class Answer(_Request, frozen=True):
    """To the tutor."""

    at: int
    choice: Literal["again", "show", "anyway"]


Deed = Play | Undo | Hint | Follow | Answer
Request = Hello | Sit | Watch | Leave | Take | Deed


class Call(Struct, frozen=True, forbid_unknown_fields=True):
    """Without a request, it waits for a picture newer than the one `seen`."""

    link: _Secret
    seen: int = 0
    request: Request | None = None


class Picture(Struct, frozen=True, omit_defaults=True):
    """All that a phone shows, so that a missed one does no harm."""

    stage: Stage
    at: int
    """Names the position. A request made on any other is refused."""
    page: object
    is_member: bool = False
    wish: Wish = Wish()


class _Numbered(Struct, frozen=True, omit_defaults=True):
    number: int
    picture: msgspec.Raw
    remark: str = ""


_decoder = msgspec.json.Decoder(Call)


def decode(message: bytes) -> Call | None:
    """None for anything malformed."""
    try:
        return _decoder.decode(message)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None


def encode(picture: Picture) -> bytes:
    return msgspec.json.encode(picture)


def numbered(number: int, picture: bytes, remark: str = "") -> bytes:
    """A `remark` is said once: why a request was refused, for one."""
    return msgspec.json.encode(_Numbered(number, msgspec.Raw(picture), remark))
