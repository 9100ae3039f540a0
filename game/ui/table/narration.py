"""Piles and cards in words: for the nodes of the table, and for the phones."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.rules.phrase import Phrase
from game.rules.places import Card, Place, Table
from game.ui.kit.language import Text, joined


class Pile(NamedTuple):
    name: Text
    state: Phrase | None = None
    """What to say of it, if not its cards."""
    wants: Text = ""
    symbol: tuple[str, str] | None = None
    stopped_by: int | None = None
    number: int | None = None
    """By which the words for a move name it."""
    short: Text = ""
    """Its name in a list of the piles in the middle."""
    takes: Text = ""
    """The card that comes next on it."""


class Row(NamedTuple):
    title: Text
    places: Sequence[Place]


class Narration(Protocol):
    def card(self, card: Card) -> Text: ...

    def pile(self, place: Place, table: Table, names: Sequence[str]) -> Pile | None:
        """None for a hand, and for a pile whose label on the table says it all."""

    def open_piles(self, seat: int) -> Sequence[Place]:
        """Those of a seat's piles that everybody is told about."""

    def middle(self) -> Row:
        """The piles that everybody lays on."""


def comes_next(number: int) -> Phrase:
    return Phrase("{number} comes next", number=number)


def contents(narration: Narration, pile: Pile, cards: Sequence[Card | None], fanned: bool) -> Text:
    """From the top. Of a pile that is not `fanned`, only the top card is named."""
    named = [card for card in (cards if fanned else cards[-1:])[::-1] if card is not None]
    words = list(map(narration.card, named))
    if len(cards) > len(named):
        words.append(Phrase("{n} card", "{n} cards", n=len(cards)))
    return pile.state or joined(words, ", ") or Phrase("empty", context="pile")
