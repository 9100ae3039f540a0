"""The cards' whereabouts and movements, in terms that fit every game.

A `Table` with hidden cards blanked out, and the events that change it, are all that the renderer
is given.
"""

from collections.abc import Container, Iterable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.rules.phrase import Phrase

Card = int | str


class Place(NamedTuple):
    """A pile or a hand. `seat` is None for what belongs to nobody."""

    kind: str
    seat: int | None = None
    slot: int = 0


DRAW = Place("draw")


def hand_of(seat: int) -> Place:
    return Place("hand", seat)


Pile = tuple[Card | None, ...]
"""Bottom to top; None is a card lying face down."""
Table = dict[Place, Pile]


class Moved(Struct, frozen=True, gc=False):
    card: Card | None
    source: Place
    target: Place


class TurnedUp(Struct, frozen=True, gc=False):
    card: Card
    place: Place


class Swept(Struct, frozen=True, gc=False):
    """Whole piles go onto another. Onto the draw pile, they go face down and shuffled."""

    sources: tuple[Place, ...]
    target: Place


class TurnBegan(Struct, frozen=True, gc=False):
    seat: int


class Announced(Struct, frozen=True):
    """Something unusual, which the table should explain."""

    text: Phrase


Event = Moved | TurnedUp | Swept | TurnBegan | Announced


def seen_by(event: Event, eyes: Container[int]) -> Event:
    """The event as the seats in `eyes` see it: a drawn card is known only to the hand it joins."""
    if isinstance(event, Moved) and event.source == DRAW:
        visible = event.target.kind == "hand" and event.target.seat in eyes
        return event if visible else replace(event, card=None)
    return event


def reveals_to(events: Iterable[Event], seat: int) -> bool:
    """Whether `seat` learns a card from these events."""
    return any(
        isinstance(event, TurnedUp) or (isinstance(event, Moved) and event.target == hand_of(seat))
        for event in events
    )


def covered(table: Table, eyes: Container[int]) -> Table:
    """The table with every hand face down but those of the seats in `eyes`."""
    return {
        place: (None,) * len(pile) if place.kind == "hand" and place.seat not in eyes else pile
        for place, pile in table.items()
    }


def after(table: Table, event: Event) -> Table:
    """The table once the event has happened. Empty places are left out."""
    table = dict(table)
    match event:
        case Moved(card, source, target):
            pile = table[source]
            from_open_hand = source.kind == "hand" and card in pile
            position = pile.index(card) if from_open_hand else len(pile) - 1
            table[source] = pile[:position] + pile[position + 1 :]
            table[target] = (*table.get(target, ()), card)
        case TurnedUp(card, place):
            table[place] = (*table[place][:-1], card)
        case Swept(sources, target):
            cards = tuple(card for source in sources for card in table.pop(source, ()))
            table[target] = table.get(target, ()) + (
                (None,) * len(cards) if target == DRAW else cards
            )
    return {place: pile for place, pile in table.items() if pile}
