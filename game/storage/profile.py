"""A person who plays on this computer, and how a seat in a record finds them."""

import re
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from game.match.record import GUEST, Player, plain_name

PEOPLES_FACES = ("fox", "panda", "cat", "frog", "bear", "elephant", "lion", "owl")
MOST_HEAD_START = 25

_ID = re.compile("[0-9a-f]{16}")


class Aids(Struct, frozen=True, kw_only=True):
    large_print: bool = False
    warn_before_discard: bool = False
    hints: bool = True
    tutor: bool = False
    head_start: Annotated[int, Meta(ge=0, le=MOST_HEAD_START)] = 0
    """How many stock cards fewer than the others."""
    helped: bool = False
    """For a child who cannot read yet."""


class Profile(Struct, frozen=True):
    id: str
    name: str
    face: str
    aids: Aids = Aids()

    def player(self) -> Player:
        return Player(self.name, face=self.face, profile=self.id)


def is_id(text: str) -> bool:
    """An id names a file, and a record from elsewhere can hold anything."""
    return bool(_ID.fullmatch(text))


@lru_cache(maxsize=1024)
def id_in(player: Player) -> str | None:
    """The id that a seat points to. None for a computer or a guest."""
    if player.level or player.profile == GUEST:
        return None
    return player.profile if is_id(player.profile) else _id_of_name(player.name)


def _id_of_name(name: str) -> str:
    """The first release knew people by name. Every copy and every try makes the same id of it."""
    from hashlib import sha256

    return sha256(plain_name(name).encode()).hexdigest()[:16]
