"""Notices what is worth a look or a word, from nothing but what everyone at the table can see."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.rules.places import DRAW, Event, Moved, Place, Table, TurnBegan, after

Occasion = Literal[
    "progress",  # a stock card laid
    "run",
    "praise",  # for another's run
    "completed",
    "gift",
    "blocked",  # a stock card built over, or another's S
    "stop",  # one's own S
    "penalty",
    "last_card",
    "rivals_last_card",
    "won",
    "lost",
]


class Moment(NamedTuple):
    seat: int
    occasion: Occasion


class Onlooker:
    """Follows a table on which every hand is covered. Each game adds its own occasions."""

    long_run: int
    full_pile: int

    def __init__(self, sides: Sequence[Sequence[int]], table: Table, turn: int | None) -> None:
        self.sides = sides
        self.table = table
        self.turn = turn
        """None during the deal, and once somebody is out."""
        self.laid: list[Place] = []
        """Where this turn's cards went, among the piles in the middle."""

    def see(self, event: Event) -> list[Moment]:
        """The weightiest moment comes last."""
        self.table = after(self.table, event)
        moments: list[Moment] = []
        if self.turn is not None:
            pile = event.target if isinstance(event, Moved) else DRAW
            building = self.is_built_on(pile)
            self.laid += [pile] * building
            moments += self.notice(self.turn, event)
            if building:
                moments += self._card_laid(self.turn, pile)
            if isinstance(event, Moved) and event.source in self._race_piles(self.turn):
                moments += self._race(self.turn)
        if isinstance(event, TurnBegan):
            self.turn, self.laid = event.seat, []
        return moments

    def race_pile(self, seat: int) -> Place:
        """The cards to be rid of."""
        raise NotImplementedError

    def is_built_on(self, place: Place) -> bool:
        raise NotImplementedError

    def notice(self, mover: int, event: Event) -> Iterator[Moment]:
        return iter(())

    def side_of(self, seat: int) -> Sequence[int]:
        return next(side for side in self.sides if seat in side)

    def rivals_of(self, seat: int) -> list[int]:
        return [rival for side in self.sides if seat not in side for rival in side]

    def count(self, place: Place) -> int:
        return len(self.table.get(place, ()))

    def _race_piles(self, seat: int) -> list[Place]:
        return [self.race_pile(each) for each in self.side_of(seat)]

    def _card_laid(self, mover: int, pile: Place) -> Iterator[Moment]:
        if len(self.laid) == self.long_run:
            others = (seat for side in self.sides for seat in side if seat != mover)
            yield from (Moment(seat, "praise") for seat in others)
            yield Moment(mover, "run")
        if self.count(pile) == self.full_pile:
            yield Moment(mover, "completed")

    def _race(self, mover: int) -> Iterator[Moment]:
        left = sum(map(self.count, self._race_piles(mover)))
        if left == 1:
            yield from (Moment(seat, "rivals_last_card") for seat in self.rivals_of(mover))
            yield Moment(mover, "last_card")
        elif left == 0:
            self.turn = None
            yield from (Moment(seat, "lost") for seat in self.rivals_of(mover))
            yield from (Moment(seat, "won") for seat in self.side_of(mover))
