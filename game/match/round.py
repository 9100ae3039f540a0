"""One round: its deal, and a timeline of moves that can be taken back and made again."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import Any

from msgspec import Struct

from game.match.record import RoundRecord, TakenBack
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Card, Event, Moved, Place, TurnBegan
from game.rules.protocol import AnyRules, Move, Options, Outcome, Standing

_MOST_NAMED = 8

Reshuffle = Callable[[Sequence[Card], int], Sequence[Card]]
"""Given the cards and how many shuffles came before, the new draw pile."""


class _Shuffled(Struct, frozen=True, gc=False):
    """A shuffle, linked to the one before so that steps share them rather than copy them."""

    number: int
    pile: tuple[Card, ...]
    earlier: "_Shuffled | None"

    def __eq__(self, other: object) -> bool:
        """Without the earlier ones, which would take a call each."""
        return isinstance(other, _Shuffled) and (self.number, self.pile) == (
            other.number,
            other.pile,
        )


class Step(Struct, frozen=True, gc=False):
    before: Any
    move: Move
    events: Sequence[Event]
    after: Any
    last_shuffle: _Shuffled | None

    @property
    def shuffles(self) -> tuple[tuple[Card, ...], ...]:
        """Every shuffle of the round up to and including this move."""
        piles, link = [], self.last_shuffle
        while link:
            piles.append(link.pile)
            link = link.earlier
        return tuple(reversed(piles))

    @property
    def seat(self) -> int:
        seat: int = self.before.turn
        return seat


def _difference(found: Sequence[Card], wanted: Sequence[Card]) -> Phrase:
    missing, over = Counter(wanted) - Counter(found), Counter(found) - Counter(wanted)
    if missing and over:
        return Phrase(
            "{missing} missing, {over} too many", missing=_listed(missing), over=_listed(over)
        )
    if missing:
        return Phrase("{missing} missing", missing=_listed(missing))
    return Phrase("{over} too many", over=_listed(over))


def _listed(cards: Counter[Card]) -> str:
    """As a record spells them, so that "7" is told from 7."""
    named = [f"{count} × {ascii(card)[:16]}" for card, count in cards.most_common(_MOST_NAMED)]
    return ", ".join(named + ["…"] * (len(cards) > _MOST_NAMED))


class Round:
    def __init__(
        self,
        rules: AnyRules,
        options: Options,
        seats: int,
        dealer: int,
        deck: Sequence[Card],
        reshuffle: Reshuffle,
        standing: Standing | None = None,
    ) -> None:
        if not 0 <= dealer < seats:
            raise Refusal(Phrase("The dealer is not one of the seats"))
        if Counter(deck) != Counter(rules.deck(options)):
            cards = _difference(deck, rules.deck(options))
            raise Refusal(
                Phrase("The deck is not exactly the cards of this game: {cards}", cards=cards)
            )
        self.rules = rules
        self.options = options
        self.seats = seats
        self.dealer = dealer
        self.deck = tuple(deck)
        self.reshuffle = reshuffle
        self.start, self.deal_events = rules.start(options, seats, dealer, deck, standing)
        self.steps: list[Step] = []
        self.undone: list[Step] = []
        """Taken back; the last one is the first to redo."""
        self.practice = False
        self.hints = 0
        self.tutored = 0
        self.pictures: tuple[int, ...] = ()
        self.rated: tuple[int, ...] | None = None
        self.forfeited: tuple[int, ...] = ()
        self.forfeited_at: tuple[str, ...] = ()
        self.ended: str | None = None
        self.taken_back: list[TakenBack] = []
        self.new_hand_unseen: bool = False
        """The turn has passed, and nobody has looked at the next hand yet."""

    @property
    def state(self) -> Any:
        return self.steps[-1].after if self.steps else self.start

    @property
    def turn(self) -> int:
        turn: int = self.state.turn
        return turn

    @property
    def outcome(self) -> Outcome | None:
        outcome: Outcome | None = self.state.outcome
        return outcome

    def to_go(self, state: Any) -> tuple[int, ...]:
        """The cards that each seat must still be rid of."""
        table, kind = self.rules.table(state), self.rules.race_pile
        return tuple(len(table.get(Place(kind, seat), ())) for seat in range(self.seats))

    @property
    def dealt(self) -> tuple[int, ...]:
        """`to_go` after the deal, before the first turn has drawn."""
        cards = list(self.to_go(self.start))
        for event in dropwhile(lambda each: not isinstance(each, TurnBegan), self.deal_events):
            if isinstance(event, Moved) and event.target.kind == self.rules.race_pile:
                cards[event.target.seat or 0] -= 1
        return tuple(cards)

    def view(self, seat: int | None = None) -> Any:
        """The view of a seat, by default the one to move, with the round's history."""
        history = tuple(step.move for step in self.steps)
        return self.rules.view(self.state, self.turn if seat is None else seat, history)

    def view_at(self, step: int) -> Any:
        """The view of the seat that made this move, or is about to make it, just before it."""
        if step == len(self.steps):
            return self.view()
        history = tuple(each.move for each in self.steps[:step])
        return self.rules.view(self.steps[step].before, self.steps[step].seat, history)

    def preview(self, move: Move) -> Step:
        """What a move would do, without making it. Raises a Refusal."""
        last = self.steps[-1].last_shuffle if self.steps else None

        def shuffle(cards: Sequence[Card]) -> Sequence[Card]:
            nonlocal last
            count = last.number if last else 0
            pile = tuple(self.reshuffle(cards, count))
            if Counter(pile) != Counter(cards):
                raise Refusal(
                    Phrase(
                        "Shuffle {number} is not exactly the cards to be shuffled: {cards}",
                        cards=_difference(pile, cards),
                        number=count + 1,
                    )
                )
            last = _Shuffled(count + 1, pile, last)
            return pile

        state, events = self.rules.apply(self.state, move, shuffle)
        return Step(self.state, move, events, state, last)

    def play(self, move: Move) -> Step:
        if self.undone and self.undone[-1].move == move:
            return self.redo()
        self.steps.append(self.preview(move))
        self.undone.clear()
        return self.steps[-1]

    def undo(self) -> Step:
        self.undone.append(self.steps.pop())
        moves: tuple[str, ...] = (str(self.undone[-1].move),)
        if self.taken_back and self.taken_back[-1].after == len(self.steps) + 1:
            moves += self.taken_back.pop().moves
        self.taken_back.append(TakenBack(len(self.steps), moves))
        return self.undone[-1]

    def redo(self) -> Step:
        self.steps.append(self.undone.pop())
        return self.steps[-1]

    def forget_its_past(self) -> None:
        """For a reader that needs each move only once."""
        del self.steps[:-1]
        self.deal_events = []

    def take_notes(self, stored: RoundRecord) -> None:
        """All that a record says of a round beside its cards and moves."""
        seats = range(self.seats)
        self.practice, self.hints = stored.practice, max(stored.hints, 0)
        self.tutored = min(max(stored.tutored, 0), self.hints)
        self.pictures = tuple(seat for seat in seats if seat in stored.pictures)
        self.rated = stored.rated and tuple(seat for seat in seats if seat in stored.rated)
        self.forfeited, self.forfeited_at = stored.forfeited, stored.forfeited_at
        self.ended, self.taken_back = stored.ended, list(stored.taken_back)

    def to_record(self) -> RoundRecord:
        return RoundRecord(
            dealer=self.dealer,
            deck=self.deck,
            shuffles=list(self.steps[-1].shuffles) if self.steps else [],
            moves=[str(step.move) for step in self.steps],
            practice=self.practice,
            hints=self.hints,
            tutored=self.tutored,
            pictures=self.pictures,
            rated=self.rated,
            forfeited=self.forfeited,
            forfeited_at=self.forfeited_at,
            ended=self.ended,
            taken_back=tuple(self.taken_back),
        )
