"""How a Skip-Bo position changes: the deal, each move, and all that follows from it."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from game.rules.errors import IllegalMove
from game.rules.phrase import Phrase
from game.rules.places import (
    DRAW,
    Announced,
    Event,
    Moved,
    Place,
    Swept,
    TurnBegan,
    TurnedUp,
    hand_of,
)
from game.rules.protocol import Outcome, Shuffle, Standing
from game.rules.skipbo import house_rules, moves
from game.rules.skipbo.model import (
    BUILDS,
    COMPLETED,
    HAND_SIZE,
    PASS,
    PILES,
    TOP,
    Seat,
    SkipBoMove,
    SkipBoOptions,
    SkipBoState,
    partner_of,
    stock_of,
)

WIN_POINTS = 25
POINTS_PER_CARD = 5

T = TypeVar("T")


def _with(items: tuple[T, ...], position: int, item: T) -> tuple[T, ...]:
    return (*items[:position], item, *items[position + 1 :])


def sides(teams: bool, seats: int) -> tuple[tuple[int, ...], ...]:
    if teams:
        return tuple((seat, partner_of(seat, seats)) for seat in range(seats // 2))
    return tuple((seat,) for seat in range(seats))


def start(
    options: SkipBoOptions,
    seats: int,
    dealer: int,
    deck: Sequence[int],
    standing: Standing | None = None,
) -> tuple[SkipBoState, list[Event]]:
    sizes = options.stocks(seats)
    clockwise = [(dealer + 1 + step) % seats for step in range(seats)]
    receivers = [seat for lap in range(max(sizes)) for seat in clockwise if lap < sizes[seat]]
    stocks: list[list[int]] = [[] for _ in range(seats)]
    for seat, card in zip(receivers, deck, strict=False):
        stocks[seat].append(card)
    state = SkipBoState(
        seats=tuple(Seat(tuple(stock)) for stock in stocks),
        draw=tuple(deck[len(receivers) :]),
        turn=dealer,
        teams=options.teams,
        decks=options.decks,
        force_ones=options.force_ones,
        force_stock=options.force_stock,
        keep_wilds=options.keep_wilds,
        standing=standing,
    )
    change = _Change(state, shuffle=tuple)  # the first hand never needs a shuffle
    change.events += [
        Moved(card, DRAW, stock_of(seat)) for seat, card in zip(receivers, deck, strict=False)
    ]
    change.events += [TurnedUp(stocks[seat][-1], stock_of(seat)) for seat in clockwise]
    change.next_turn()
    return change.state, change.events


def apply(
    state: SkipBoState, move: SkipBoMove, shuffle: Shuffle
) -> tuple[SkipBoState, list[Event]]:
    if state.outcome:
        raise IllegalMove(Phrase("The round is over"))
    change = _Change(state, shuffle)
    if move == PASS:
        change.pass_turn()
    else:
        card, source, target = moves.resolve(state, move)
        (change.build if target.kind == "build" else change.discard)(card, source, target)
    return change.state, change.events


class _Change:
    """A position on its way to the next one, and the events so far."""

    def __init__(self, state: SkipBoState, shuffle: Shuffle) -> None:
        self.state = state
        self.shuffle = shuffle
        self.events: list[Event] = []

    @property
    def mover(self) -> Seat:
        return self.state.seats[self.state.turn]

    def build(self, card: int, source: Place, target: Place) -> None:
        self.events.append(Moved(card, source, target))
        self._take(card, source)
        pile = (*self.state.builds[target.slot], card)
        if len(pile) == TOP:
            self.events.append(Swept((target,), COMPLETED))
            self._set(completed=self.state.completed + pile)
            pile = ()
        self._set(builds=_with(self.state.builds, target.slot, pile), passes=0, built=True)
        if source.kind == "stock" and self._win():
            return
        if not self.mover.hand:
            self._fill_hand()

    def discard(self, card: int, source: Place, target: Place) -> None:
        house_rules.check_ending(self.state, card)
        self.events.append(Moved(card, source, target))
        self._take(card, source)
        piles = self.mover.discards
        self._set_seat(
            self.state.turn, discards=_with(piles, target.slot, (*piles[target.slot], card))
        )
        self._set(passes=0)
        self.next_turn()

    def pass_turn(self) -> None:
        if self.mover.hand:
            raise IllegalMove(Phrase("You may pass only with an empty hand"))
        house_rules.check_ending(self.state, None)
        self._set(passes=0 if self.state.built else self.state.passes + 1)
        if self.state.passes == len(self.state.seats):
            if self.state.stalled or not any(self.state.builds):
                self._end_blocked()
                return
            self._break_standstill()
        self.next_turn()

    def next_turn(self) -> None:
        self._set(turn=(self.state.turn + 1) % len(self.state.seats), built=False)
        self.events.append(TurnBegan(self.state.turn))
        self._fill_hand()

    def _take(self, card: int, source: Place) -> None:
        assert source.seat is not None
        seat = self.state.seats[source.seat]
        if source.kind == "hand":
            position = seat.hand.index(card)
            self._set_seat(source.seat, hand=seat.hand[:position] + seat.hand[position + 1 :])
        elif source.kind == "discard":
            pile = seat.discards[source.slot][:-1]
            self._set_seat(source.seat, discards=_with(seat.discards, source.slot, pile))
        else:
            self._set_seat(source.seat, stock=seat.stock[:-1])
            self._set(stalled=False)
            if len(seat.stock) > 1:
                self.events.append(TurnedUp(seat.stock[-2], source))

    def _fill_hand(self) -> None:
        turn = self.state.turn
        while wanted := HAND_SIZE - len(self.mover.hand):
            if not self.state.draw:
                if not self.state.completed:
                    return
                self.events.append(Swept((COMPLETED,), DRAW))
                self._set(draw=tuple(self.shuffle(self.state.completed)), completed=())
            drawn = self.state.draw[:wanted]
            self.events += [Moved(card, DRAW, hand_of(turn)) for card in drawn]
            self._set_seat(turn, hand=self.mover.hand + drawn)
            self._set(draw=self.state.draw[wanted:])
            if not self.state.draw and not self.state.completed:
                text = Phrase("The deck is dry: play on with the cards you have")
                self.events.append(Announced(text))

    def _break_standstill(self) -> None:
        text = Phrase("Standstill: everyone passed, so the building piles become the draw pile")
        self.events += [Announced(text), Swept(BUILDS, DRAW)]
        cards = [card for pile in self.state.builds for card in pile]
        self._set(draw=tuple(self.shuffle(cards)), builds=((),) * PILES, passes=0, stalled=True)

    def _stock_left(self) -> dict[tuple[int, ...], int]:
        seats = self.state.seats
        return {
            side: sum(len(seats[seat].stock) for seat in side)
            for side in sides(self.state.teams, len(seats))
        }

    def _win(self) -> bool:
        left = self._stock_left()
        winners = [seat for side, count in left.items() if not count for seat in side]
        if winners:
            self._end(winners, WIN_POINTS + POINTS_PER_CARD * sum(left.values()), blocked=False)
        return bool(winners)

    def _end_blocked(self) -> None:
        left = self._stock_left()
        fewest = min(left.values())
        text = Phrase("Blocked: the table is stuck for good, so the smallest stock wins")
        self.events.append(Announced(text))
        winners = [seat for side, count in left.items() if count == fewest for seat in side]
        self._end(winners, WIN_POINTS, blocked=True)

    def _end(self, winners: list[int], score: int, blocked: bool) -> None:
        points = tuple(score if seat in winners else 0 for seat in range(len(self.state.seats)))
        self._set(outcome=Outcome(tuple(sorted(winners)), blocked, points))

    def _set(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def _set_seat(self, seat: int, **fields: Any) -> None:
        seats = self.state.seats
        self._set(seats=_with(seats, seat, replace(seats[seat], **fields)))
