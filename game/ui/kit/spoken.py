"""What a scene offers to be read aloud, and how much of that may be heard in the room."""

from enum import IntEnum
from typing import NamedTuple

from game.ui.kit.language import Text, joined


class Hearing(IntEnum):
    """Each includes those before it."""

    NOTHING = 0
    PUBLIC = 1
    """Somebody here wants to be read to."""
    PERSONAL = 2
    """It is the person whose cards the screen shows."""
    SECRET = 3
    """And nobody in the room must be kept from knowing those cards."""


class Spoken(NamedTuple):
    """It is read when it appears, and not again while it stays."""

    text: Text
    needs: Hearing = Hearing.SECRET
    """So that words nobody has thought about stay out of a shared room."""
    urgent: bool = False
    """It answers what the person just did, and cuts off whatever is being said."""
    once: bool = False
    """Not again in this scene, however often it comes back."""
    again: bool = False
    """Even if it is there already, since the person has asked for it."""


def said_by(name: str, line: Text) -> Spoken:
    """All characters have the one voice, so it says who is talking."""
    return Spoken(joined([name, line], ": "), Hearing.PUBLIC)
