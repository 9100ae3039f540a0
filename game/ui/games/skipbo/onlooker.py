"""What the characters notice in Skip-Bo."""

from collections.abc import Iterator, Sequence

from game.rules.places import Event, Moved, Place, Table, TurnBegan
from game.rules.skipbo.model import BUILDS, TOP, WILD, stock_of
from game.ui.table.occasions import Moment, Onlooker


class SkipBoOnlooker(Onlooker):
    long_run = 7
    full_pile = TOP

    def __init__(self, sides: Sequence[Sequence[int]], table: Table, turn: int | None) -> None:
        super().__init__(sides, table, turn)
        self._opened: set[int] = set()
        """The numbers that this turn's cards have made playable, if only for a moment."""

    def race_pile(self, seat: int) -> Place:
        return stock_of(seat)

    def is_built_on(self, place: Place) -> bool:
        return place.kind == "build"

    def notice(self, mover: int, event: Event) -> Iterator[Moment]:
        match event:
            case Moved(source=source, target=target) if target in BUILDS:
                self._opened.add(self.count(target) % TOP + 1)
                if source.kind == "stock":
                    yield Moment(mover, "progress")
            case TurnBegan(seat):
                card = self.table.get(stock_of(seat), (WILD,))[-1]
                if card in self._opened:
                    fits = any(self.count(pile) + 1 == card for pile in BUILDS)
                    yield Moment(seat, "gift" if fits else "blocked")
                self._opened.clear()
