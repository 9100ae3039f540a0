"""A frame as a tree: every control, label and card, with what it is called and how it stands.

The pointer and the focus read the nodes as they were drawn. `tree_of` completes them, and costs
nothing until somebody asks.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto
from typing import NamedTuple

from pygame import Rect

from game.ui.kit.language import Text, joined

ROOT = "window"


class Role(Enum):
    WINDOW = auto()
    LABEL = auto()
    STATUS = auto()
    """What the table asks for, or has to say."""
    BUTTON = auto()
    SWITCH = auto()
    CHOICE = auto()
    OPTION = auto()
    STEPPER = auto()
    TEXT_FIELD = auto()
    SEAT = auto()
    PILE = auto()
    CARD = auto()


class State(Flag):
    PLAIN = 0
    DISABLED = auto()
    CHOSEN = auto()
    """A switch that is on, the option in force, the card taken up, the seat to move."""
    PRIMARY = auto()
    FOCUSED = auto()
    SHORTENED = auto()
    """A label that is not drawn in full."""


class Told(NamedTuple):
    words: Text
    """Without any, the label is only for the eye."""
    about: str
    """The node that it belongs to, if not the one that it lies on."""


@dataclass(slots=True)
class Node:
    id: str
    """The same from frame to frame, and in every language. A label gets it in `tree_of`."""
    role: Role
    area: Rect
    """In pixels."""
    name: Text = ""
    """Without one, it is called what is written on it."""
    value: Text = ""
    state: State = State.PLAIN
    parent: str = ROOT
    action: Callable[[], object] | None = None
    pointer: bool = True
    """False if the scene reads the pointer itself, and this is only a stop for the focus."""
    focusable: bool = True
    adjust: Callable[[int], object] | None = None
    """Takes left and right, as -1 and 1."""
    repeats: bool = True
    """Whether a held arrow goes on adjusting. Not for values that go round in a circle."""
    told: Told | None = None
    """Of a label that does not speak for itself."""

    def activate(self) -> None:
        if self.action:
            self.action()


def tree_of(drawn: Sequence[Node], window: Rect, focus: str) -> dict[str, Node]:
    """By id. A label belongs to the smallest node that it lies on."""
    tree = {ROOT: Node(ROOT, Role.WINDOW, window, "Twelves")}
    holders = [tree[ROOT], *(each for each in drawn if each.role is not Role.LABEL)]
    seen = Counter[str]()
    for node in map(replace, drawn):
        if node.role is Role.LABEL:
            node.name, about = node.told or (node.name, "")
            if not node.name:
                continue
            under = (each for each in holders if each.area.collidepoint(node.area.center))
            node.parent = about or min(under, key=_size, default=tree[ROOT]).id
            kind = f"{node.parent}/{'' if isinstance(node.name, str) else node.name.template}"
            node.id = f"{kind}#{seen[kind]}"
            seen[kind] += 1
        elif node.id == focus:
            node.state |= State.FOCUSED
        if tree.setdefault(node.id, node) is not node:
            raise ValueError(f"two nodes have the id {node.id}")
    for node in tree.values():
        if not node.name:
            labels = (each for each in children(tree, node) if each.role is Role.LABEL)
            node.name = joined([each.name for each in labels], ", ")
    for node in tree.values():
        if node.role is Role.OPTION and State.CHOSEN in node.state:
            tree[node.parent].value = node.name
    return tree


def children(tree: dict[str, Node], parent: Node) -> list[Node]:
    return [each for each in tree.values() if each.parent == parent.id and each is not parent]


def _size(node: Node) -> int:
    return node.area.w * node.area.h
