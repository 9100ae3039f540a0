"""A person who plays on this computer, and how a seat in a record finds them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.match.match import Match
from game.match.record import GUEST, Player, Record, plain_name

PEOPLES_FACES = ("fox", "panda", "cat", "frog", "bear", "elephant", "lion", "owl")
MOST_HEAD_START = 25

ID = "[0-9a-f]{16}"


class Aids(Struct, frozen=True, kw_only=True):
    language: Literal["", "en", "de"] = ""
    text_size: Literal[0, 100, 120, 150, 200] = 0
    """In per cent. Without a language or a size of their own, a person has the settings'."""
    large_print: bool = False
    help: Literal["lead", "watch", "ask"] = "ask"
    """*Lead me*, *watch over me* or *when I ask*. Each has the Hint button."""
    head_start: Annotated[int, Meta(ge=0, le=MOST_HEAD_START)] = 0
    """How many stock cards fewer than the others."""
    rated: bool = False
    """They play for a rating."""
    read_aloud: bool = False

    def steps_in(self, match: Match) -> bool:
        """Whether help may come unasked. A table without hints has no tutor either."""
        return self.help == "lead" or (self.help == "watch" and match.hints_allowed)


class Profile(Struct, frozen=True):
    id: str
    name: str
    face: str
    """With what they wear: see `dressed`."""
    aids: Aids = Aids()
    table: int = 0
    back: int = 0
    """The places whose table and card back they use, or 0."""

    def player(self) -> Player:
        return Player(self.name, face=self.face, profile=self.id)


def dressed(animal: str, clothes: Iterable[str]) -> str:
    """A face carries its clothes, as in fox+crown+bow, so they show wherever it does."""
    return "+".join((animal, *clothes))


def animal_of(face: str) -> str:
    return face.partition("+")[0]


def clothes_of(face: str) -> list[str]:
    return face.split("+")[1:]


def is_id(text: str) -> bool:
    """An id names a file, and a record from elsewhere can hold anything."""
    return bool(re.fullmatch(ID, text))


@lru_cache(maxsize=1024)
def id_in(player: Player) -> str | None:
    """The id that a seat points to. None for a computer or a guest."""
    if player.level or player.profile == GUEST:
        return None
    return player.profile if is_id(player.profile) else id_of_name(player.name)


def with_guests_marked(table: Record | Match) -> tuple[Player, ...]:
    """A name stands for a person only in a record that has no ids."""
    if not any(is_id(each.profile) for each in table.players):
        return tuple(table.players)
    levels = table.first_levels or [each.level for each in table.players]
    return tuple(
        each if began_as or is_id(each.profile) else replace(each, profile=GUEST)
        for each, began_as in zip_longest(table.players, levels[: len(table.players)])
    )


def id_of_name(name: str) -> str:
    """The first release knew people by name. Every copy and every try makes the same id of it."""
    from hashlib import sha256

    return sha256(plain_name(name).encode()).hexdigest()[:16]
