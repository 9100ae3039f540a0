"""Which piles a phone shows in each game, and what they and their cards are called aloud."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.phones.sights import Sight
from game.rules.phrase import Phrase
from game.rules.places import Card, Place
from game.rules.skipbo.model import BUILDS, PILES, WILD, discard_of, partner_of, stock_of
from game.rules.stopgo.model import COLOURS, PLUS, STOP, TOP, pile_of, stop_on
from game.rules.stopgo.moves import COLOUR_NAMES, card_name
from game.ui.games.stopgo.deck import SHAPES, TINTS
from game.ui.language import Text


class Pile(NamedTuple):
    place: Place
    name: Phrase
    state: Phrase | None = None
    """What to say of it, if not its cards."""
    wants: Text = ""
    symbol: tuple[str, str] | None = None
    stopped_by: int | None = None


class Row(NamedTuple):
    title: Text
    piles: Sequence[Pile]


class PhoneTable(NamedTuple):
    rows: Callable[[Sight], list[Row]]
    name_of: Callable[[Card], Text]
    piles_of: Callable[[int], list[Pile]] = lambda seat: []
    """A seat's open piles, which a screen reader tells of every seat."""


def _needs(number: int) -> Phrase:
    return Phrase("{number} comes next", number=number)


def _skipbo_rows(sight: Sight) -> list[Row]:
    builds = [
        Pile(
            place,
            Phrase("Building pile {number}", number=place.slot + 1),
            _needs(len(sight.table.get(place, ())) + 1),
            Phrase("needs a 1"),
        )
        for place in BUILDS
    ]
    rows = [Row(Phrase("Building piles"), builds)]
    if sight.view.teams:
        partner = partner_of(sight.seat, len(sight.players))
        title = Phrase("The piles of {name}", name=sight.names[partner])
        rows.append(Row(title, _piles_of(partner)))
    return [*rows, Row(Phrase("Your stock and discard piles"), _piles_of(sight.seat))]


def _piles_of(seat: int) -> list[Pile]:
    discards = (
        Pile(discard_of(seat, slot), Phrase("Discard pile {number}", number=slot + 1))
        for slot in range(PILES)
    )
    return [Pile(stock_of(seat), Phrase("Stock")), *discards]


def _skipbo_name(card: Card) -> Text:
    return Phrase("Wild") if card == WILD else str(card)


def _stopgo_rows(sight: Sight) -> list[Row]:
    return [Row(Phrase("In the middle"), [_colour_pile(sight, colour) for colour in COLOURS])]


def _colour_pile(sight: Sight, colour: str) -> Pile:
    height = len(sight.table.get(pile_of(colour), ()))
    seats = range(len(sight.players))
    stopper = next((seat for seat in seats if stop_on(colour, seat) in sight.table), None)
    state = Phrase("This pile is closed") if height == TOP else _needs(height + 1)
    if stopper is not None:
        state = Phrase("Stopped by {name}", name=sight.names[stopper])
    name = Phrase("Pile for {colour}", colour=COLOUR_NAMES[colour])
    symbol = SHAPES[colour], TINTS[colour]
    return Pile(pile_of(colour), name, state, "", symbol, stopper)


def _stopgo_name(card: Card) -> Text:
    special = {STOP: Phrase("Stop card"), PLUS: Phrase("Plus card")}
    return special.get(str(card)) or card_name(str(card))


PHONE_TABLES = {
    "skipbo": PhoneTable(_skipbo_rows, _skipbo_name, _piles_of),
    "stopgo": PhoneTable(_stopgo_rows, _stopgo_name),
}
