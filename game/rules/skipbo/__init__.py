"""Skip-Bo."""

from collections.abc import Sequence

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Card
from game.rules.protocol import Rules
from game.rules.skipbo import moves, play, views
from game.rules.skipbo.model import (
    DECK,
    MIN_STOCK,
    WILD,
    SkipBoMove,
    SkipBoOptions,
    SkipBoState,
    SkipBoView,
    max_stock,
)

__all__ = ["SKIPBO", "SkipBoMove", "SkipBoOptions", "SkipBoState", "SkipBoView"]


class _SkipBo:
    name = "skipbo"
    title = "Skip-Bo"
    options_type = SkipBoOptions
    view_type = SkipBoView

    start = staticmethod(play.start)
    apply = staticmethod(play.apply)
    parse_move = staticmethod(SkipBoMove.parse)
    legal = staticmethod(moves.legal)
    describe = staticmethod(moves.describe)
    view = staticmethod(views.view)
    check_view = staticmethod(views.check_view)
    table = staticmethod(views.table)

    def check_options(self, options: SkipBoOptions, seats: int) -> None:
        stocks = options.stocks(seats)
        if len(stocks) != seats:
            raise Refusal(Phrase("“stock” needs one size for each of {seats} seats", seats=seats))
        if not all(MIN_STOCK <= size <= max_stock(seats) for size in stocks):
            raise Refusal(
                Phrase(
                    "With {seats} players a stock holds {least} to {most} cards",
                    seats=seats,
                    least=MIN_STOCK,
                    most=max_stock(seats),
                )
            )
        if options.teams and seats not in (4, 6):
            raise Refusal(Phrase("Partners need 4 or 6 players"))

    def sides(self, options: SkipBoOptions, seats: int) -> tuple[tuple[int, ...], ...]:
        return play.sides(options.teams, seats)

    def deck(self, options: SkipBoOptions) -> Sequence[Card]:
        return DECK

    def cut_rank(self, card: Card) -> int | None:
        return None if card == WILD else int(card)


SKIPBO: Rules[SkipBoState, SkipBoView, SkipBoOptions, SkipBoMove] = _SkipBo()
