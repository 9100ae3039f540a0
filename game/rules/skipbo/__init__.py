"""Skip-Bo."""

from collections.abc import Sequence

from game.rules.options import declared
from game.rules.places import Card
from game.rules.protocol import Rules
from game.rules.skipbo import moves, play, views
from game.rules.skipbo.model import (
    WILD,
    SkipBoMove,
    SkipBoOptions,
    SkipBoState,
    SkipBoView,
    deck,
)

__all__ = ["SKIPBO", "SkipBoMove", "SkipBoOptions", "SkipBoState", "SkipBoView"]


class _SkipBo:
    name = "skipbo"
    title = "Skip-Bo"
    options_type = SkipBoOptions
    options = declared(SkipBoOptions)
    view_type = SkipBoView
    race_pile = "stock"

    start = staticmethod(play.start)
    apply = staticmethod(play.apply)
    parse_move = staticmethod(SkipBoMove.parse)
    legal = staticmethod(moves.legal)
    describe = staticmethod(moves.describe)
    view = staticmethod(views.view)
    check_view = staticmethod(views.check_view)
    table = staticmethod(views.table)

    def sides(self, options: SkipBoOptions, seats: int) -> tuple[tuple[int, ...], ...]:
        return play.sides(options.teams, seats)

    def deck(self, options: SkipBoOptions) -> Sequence[Card]:
        return deck(options.decks)

    def cut_rank(self, card: Card) -> int | None:
        return None if card == WILD else int(card)


SKIPBO: Rules[SkipBoState, SkipBoView, SkipBoOptions, SkipBoMove] = _SkipBo()
RULES = SKIPBO
"""For the catalog."""
