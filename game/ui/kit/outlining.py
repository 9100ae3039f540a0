"""A frame's nodes as a screen reader wants them: each thing once, and with all its words."""

import re
from collections.abc import Callable, Iterator, Mapping

from game.rules.phrase import Phrase
from game.ui.kit.language import Text
from game.ui.kit.nodes import ROOT, Node, Role, State
from game.ui.platform.outline import Deed, Item, Kind

Say = Callable[[Text], str]

_KINDS: dict[Role, Kind] = {
    Role.WINDOW: "WINDOW",
    Role.STATUS: "LABEL",
    Role.BUTTON: "BUTTON",
    Role.SWITCH: "SWITCH",
    Role.CHOICE: "RADIO_GROUP",
    Role.OPTION: "RADIO_BUTTON",
    Role.STEPPER: "SPIN_BUTTON",
    Role.TEXT_FIELD: "TEXT_INPUT",
}
_ON_THE_TABLE = (Role.SEAT, Role.PILE, Role.CARD)
_ORNAMENT = "0123456789?…"
"""On a control that has a name of its own, these are part of its picture."""
_CALLED = {
    Role.CARD: Phrase("card", context="kind of control"),
    Role.PILE: Phrase("pile", context="kind of control"),
    Role.SEAT: Phrase("player", context="kind of control"),
    Role.CHOICE: Phrase("choice", context="kind of control"),
}


def for_the_ear(words: str) -> str:
    """Breaks that are only seen become commas."""
    return " ".join(re.sub(r"(?<![.!?:\s])\s*[\n·]\s*", ", ", words).split())


def items_of(tree: Mapping[str, Node], say: Say, names: Mapping[str, Text]) -> list[Item]:
    """`names` are said in place of those nodes' own words."""
    words = {id: say(names[id]) if id in names else _words(node, say) for id, node in tree.items()}
    named = {say(node.name) for node in tree.values() if node.role is not Role.LABEL}
    written: dict[str, list[str]] = {}
    for node in tree.values():
        adds = words[node.id] not in words[node.parent] and words[node.id].strip(_ORNAMENT)
        if node.role is Role.LABEL and adds:
            written.setdefault(node.parent, []).append(words[node.id])

    def items(node: Node) -> Iterator[Item]:
        id, name, called = node.id, words[node.id], say(_CALLED.get(node.role, ""))
        if node.role is Role.LABEL:
            if node.parent == ROOT and name not in named:  # or it is a control's caption
                yield Item(id, ROOT, "LABEL", node.area, name)
        elif node.role in _ON_THE_TABLE:
            # A pile names its cards. What can be pressed lies in no group, or a reader would
            # name the seat and the pile again on the way to each card.
            if node.role is not Role.CARD:
                parent = ROOT if node.parent == ROOT else f"{node.parent}/shown"
                kind: Kind = "GROUP" if node.role is Role.SEAT else "LABEL"
                yield Item(f"{id}/shown", parent, kind, node.area, _words(node, say))
            if node.action:
                yield Item(id, ROOT, "BUTTON", node.area, name, called=called, deeds=_deeds(node))
        else:
            typed, chosen = node.role is Role.TEXT_FIELD, State.CHOSEN in node.state
            yield Item(
                id,
                node.parent,
                _KINDS[node.role],
                node.area,
                say(node.name) if typed else name,
                "" if id == ROOT or typed else ", ".join(written.get(id, ())),
                called,
                say(node.value) if typed else "",
                chosen if node.role in (Role.SWITCH, Role.OPTION) else chosen or None,
                State.DISABLED in node.state,
                _deeds(node),
            )

    first, *rest = (item for node in tree.values() for item in items(node))
    within: dict[str, list[Item]] = {}
    for item in rest:
        within.setdefault(item.parent, []).append(item)
    return list(_depth_first(first, within))


def _depth_first(item: Item, within: Mapping[str, list[Item]]) -> Iterator[Item]:
    yield item
    for child in within.get(item.id, ()):
        yield from _depth_first(child, within)


def in_words(item: Item, say: Say) -> str:
    """What a reader would say on reaching it."""
    state: Text = ""
    if item.kind == "SWITCH":
        state = Phrase("switched on") if item.on else Phrase("switched off")
    elif item.on:
        state = Phrase("chosen")
    elif item.kind == "TEXT_INPUT":
        state = Phrase("text field")
    elif item.kind == "BUTTON" and not item.called:
        state = Phrase("button")
    return ", ".join(filter(None, [item.name, say(state), item.text, item.description]))


def _words(node: Node, say: Say) -> str:
    # AT-SPI has no place for a value that is not a number.
    return ": ".join(filter(None, dict.fromkeys([say(node.name), say(node.value)])))


def _deeds(node: Node) -> tuple[Deed, ...]:
    if not node.action:
        return ()
    focus: tuple[Deed, ...] = ("focus",) if node.focusable else ()
    steps: tuple[Deed, ...] = ("increment", "decrement") if node.adjust else ()
    return ("click", *focus, *steps)
