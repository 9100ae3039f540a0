"""What the cards and piles of Stop & go + are called, and which of them a phone shows."""

from collections.abc import Sequence

from game.rules.phrase import Phrase
from game.rules.places import Card, Place, Table
from game.rules.stopgo.model import COLOURS, PLUS, STOP, TOP, pile_of, stop_on
from game.rules.stopgo.moves import COLOUR_NAMES, card_name
from game.ui.games.stopgo.cards import SHAPES, TINTS
from game.ui.kit.language import Text
from game.ui.table.narration import Pile, Row, comes_next


class StopGoNarration:
    def card(self, card: Card) -> Text:
        special = {STOP: Phrase("Stop card"), PLUS: Phrase("Plus card")}
        return special.get(str(card)) or card_name(str(card))

    def pile(self, place: Place, table: Table, names: Sequence[str]) -> Pile | None:
        if place.kind != "pile":
            return None
        colour, height = COLOURS[place.slot], len(table.get(place, ()))
        stopper = next((seat for seat in range(len(names)) if stop_on(colour, seat) in table), None)
        state = Phrase("This pile is closed") if height == TOP else comes_next(height + 1)
        if stopper is not None:
            state = Phrase("Stopped by {name}", name=names[stopper])
        name = Phrase("Pile for {colour}", colour=COLOUR_NAMES[colour])
        takes = card_name(f"{colour}{height + 1}") if stopper is None and height < TOP else ""
        symbol = SHAPES[colour], TINTS[colour]
        return Pile(name, state, "", symbol, stopper, short=COLOUR_NAMES[colour], takes=takes)

    def open_piles(self, seat: int) -> list[Place]:
        return []

    def middle(self) -> Row:
        return Row(Phrase("In the middle"), list(map(pile_of, COLOURS)))
