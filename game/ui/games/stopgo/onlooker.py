"""What the characters notice in Stop & go +."""

from collections.abc import Iterator, Sequence

from game.rules.places import DRAW, Event, Moved, Place, Table, TurnBegan, hand_of
from game.rules.stopgo.model import TOP
from game.ui.table.occasions import Moment, Onlooker


class StopGoOnlooker(Onlooker):
    long_run = 3
    full_pile = TOP

    def __init__(self, sides: Sequence[Sequence[int]], table: Table, turn: int | None) -> None:
        super().__init__(sides, table, turn)
        self._drawn = int(turn is not None)  # a turn under way has had its card
        self._laid_before: list[Place] = []

    def race_pile(self, seat: int) -> Place:
        return hand_of(seat)

    def is_built_on(self, place: Place) -> bool:
        return place.kind == "pile"

    def notice(self, mover: int, event: Event) -> Iterator[Moment]:
        match event:
            case Moved(source=source) if source == DRAW:
                self._drawn += 1
            case Moved(target=target) if target.kind == "stop":
                yield from (Moment(seat, "blocked") for seat in self.rivals_of(mover))
                yield Moment(mover, "stop")
            case Moved(target=target) if self.laid == [target]:
                if target in self._laid_before:  # hands are hidden, so a gift shows once it is used
                    yield Moment(mover, "gift")
            case TurnBegan():
                if self._drawn == 2:
                    yield Moment(mover, "penalty")
                self._drawn, self._laid_before = 0, self.laid
