"""What Skip-Bo's cards and piles are called, and which of them a phone shows."""

from collections.abc import Sequence

from game.rules.phrase import Phrase
from game.rules.places import Card, Place, Table
from game.rules.skipbo.model import BUILDS, PILES, WILD, discard_of, stock_of
from game.ui.kit.language import Text
from game.ui.table.narration import Pile, Row, comes_next


class SkipBoNarration:
    def card(self, card: Card) -> Text:
        return Phrase("Wild", context="card") if card == WILD else str(card)

    def pile(self, place: Place, table: Table, names: Sequence[str]) -> Pile | None:
        number = place.slot + 1
        if place.kind == "build":
            name = Phrase("Building pile {number}", number=number)
            wanted = len(table.get(place, ())) + 1
            return Pile(
                name,
                comes_next(wanted),
                Phrase("needs a 1"),
                number=number,
                short=str(number),
                takes=str(wanted),
            )
        if place.kind == "discard":
            return Pile(Phrase("Discard pile {number}", number=number), number=number)
        return (
            Pile(Phrase("Stock", context="a player's own pile")) if place.kind == "stock" else None
        )

    def open_piles(self, seat: int) -> list[Place]:
        return [stock_of(seat), *(discard_of(seat, slot) for slot in range(PILES))]

    def middle(self) -> Row:
        return Row(Phrase("Building piles"), BUILDS)
