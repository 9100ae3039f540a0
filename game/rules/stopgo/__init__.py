"""Stop & go +."""

from collections.abc import Sequence

from game.rules.options import declared
from game.rules.places import Card
from game.rules.protocol import Rules
from game.rules.stopgo import model, moves, play, views
from game.rules.stopgo.model import StopGoMove, StopGoOptions, StopGoState, StopGoView

__all__ = ["STOPGO", "StopGoMove", "StopGoOptions", "StopGoState", "StopGoView"]


class _StopGo:
    name = "stopgo"
    title = "Stop & go +"
    options_type = StopGoOptions
    options = declared(StopGoOptions)
    view_type = StopGoView
    race_pile = "hand"

    start = staticmethod(play.start)
    apply = staticmethod(play.apply)
    parse_move = staticmethod(StopGoMove.parse)
    legal = staticmethod(moves.legal)
    describe = staticmethod(moves.describe)
    view = staticmethod(views.view)
    check_view = staticmethod(views.check_view)
    table = staticmethod(views.table)

    def sides(self, options: StopGoOptions, seats: int) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(seats))

    def deck(self, options: StopGoOptions) -> Sequence[Card]:
        return model.deck(options.extras)

    def cut_rank(self, card: Card) -> int | None:
        return None if card in (model.STOP, model.PLUS) else -int(str(card)[1:])


STOPGO: Rules[StopGoState, StopGoView, StopGoOptions, StopGoMove] = _StopGo()
RULES = STOPGO
"""For the catalog."""
