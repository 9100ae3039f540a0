"""What a screen reader is given, and what it may ask for. Plain data, in the person's language."""

from typing import Literal, NamedTuple, Protocol

from pygame import Rect

Kind = Literal[
    "WINDOW",
    "GROUP",
    "LABEL",
    "PARAGRAPH",
    "BUTTON",
    "SWITCH",
    "RADIO_GROUP",
    "RADIO_BUTTON",
    "SPIN_BUTTON",
    "TEXT_INPUT",
]
"""AccessKit's names for these roles."""
Deed = Literal["focus", "click", "increment", "decrement"]


class Item(NamedTuple):
    id: str
    parent: str
    kind: Kind
    area: Rect
    name: str
    description: str = ""
    called: str = ""
    """In place of the reader's word for its kind."""
    text: str = ""
    """What has been typed."""
    on: bool | None = None
    disabled: bool = False
    deeds: tuple[Deed, ...] = ()


class Outline(NamedTuple):
    items: list[Item]
    """In the order of reading. The first is the window."""
    focus: str


class Source(Protocol):
    def outline(self, moving: bool) -> Outline | None:
        """None while there is nothing new to give."""

    def obey(self, deed: Deed, id: str) -> None: ...
