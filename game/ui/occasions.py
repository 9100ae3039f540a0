"""Notices what is worth a look or a word, from nothing but what everyone at the table can see."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.rules.places import DRAW, Event, Moved, Place, Table, TurnBegan, after, hand_of
from game.rules.skipbo.model import BUILDS, TOP, WILD, stock_of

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
            building = pile.kind in ("build", "pile")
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

    def notice(self, mover: int, event: Event) -> Iterator[Moment]:
        raise NotImplementedError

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
        if self.count(pile) == TOP:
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


class SkipBoOnlooker(Onlooker):
    long_run = 7

    def __init__(self, sides: Sequence[Sequence[int]], table: Table, turn: int | None) -> None:
        super().__init__(sides, table, turn)
        self._opened: set[int] = set()
        """The numbers that this turn's cards have made playable, if only for a moment."""

    def race_pile(self, seat: int) -> Place:
        return stock_of(seat)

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


class StopGoOnlooker(Onlooker):
    long_run = 3

    def __init__(self, sides: Sequence[Sequence[int]], table: Table, turn: int | None) -> None:
        super().__init__(sides, table, turn)
        self._drawn = int(turn is not None)  # a turn under way has had its card
        self._laid_before: list[Place] = []

    def race_pile(self, seat: int) -> Place:
        return hand_of(seat)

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


ONLOOKERS: dict[str, type[Onlooker]] = {"skipbo": SkipBoOnlooker, "stopgo": StopGoOnlooker}
