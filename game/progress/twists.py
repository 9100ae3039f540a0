"""What makes a round unusual: cards that lie in a certain way, or another goal. No rule changes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.match import chance
from game.match.match import Match
from game.match.record import Player, RoundRecord
from game.match.round import Round
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Card, Moved, Place

Sentence = Callable[[str, int], Phrase]
"""Given the name of the rival, and the twist's amount."""


class Rig:
    """A shuffled deck, in which cards are exchanged until they will be dealt as wanted."""

    def __init__(self, dealt: Round, dice: Random) -> None:
        self.deck, self.seats, self.dice = list(dealt.deck), dealt.seats, dice
        self._slots = defaultdict[Place, list[int]](list)
        moves = (e for e in dealt.deal_events if isinstance(e, Moved) and e.source == DRAW)
        for index, move in enumerate(moves):
            self._slots[move.target].insert(0, index)
        self._fixed: set[int] = set()

    def cards_at(self, place: Place) -> list[Card]:
        """From the top."""
        return [self.deck[index] for index in self._slots[place]]

    def is_free(self, card: Card) -> bool:
        return any(each == card and n not in self._fixed for n, each in enumerate(self.deck))

    def put(self, place: Place, cards: Iterable[Card]) -> None:
        """From the top, below those that were put there before."""
        deck, slots = self.deck, (each for each in self._slots[place] if each not in self._fixed)
        for card, slot in zip(cards, slots, strict=False):
            copies = [n for n, each in enumerate(deck) if each == card and n not in self._fixed]
            other = self.dice.choice(copies)
            deck[slot], deck[other] = card, deck[slot]
            self._fixed.add(slot)

    def bury(self, card: Card) -> None:
        """Every copy goes to the bottom of the deck."""
        self.deck.sort(key=lambda each: each == card)


class Twist(NamedTuple):
    title: Phrase
    sentence: Sentence
    cards: Callable[[int], Sequence[Card]] = lambda amount: ()
    """For its picture, given the amount. Without any, the picture shows who plays."""
    holder: int | None = None
    """The seat whose face goes with those cards."""
    barred: bool = False
    """The picture crosses them out."""
    options: Mapping[str, Any] = {}
    arrange: Callable[[Rig, int], object] = lambda rig, amount: None
    piles: int = 0
    """Whoever first completes so many wins the stage, whoever wins the round."""
    for_all: bool = False
    """It treats 2 to 6 seats alike and keeps a round short, so a cup night may have it."""

    def is_won(self, seat: int, winners: Sequence[int], closers: Sequence[int]) -> bool:
        first = self.first_to_the_piles(closers)
        return seat in winners if first is None else first == seat

    def first_to_the_piles(self, closers: Sequence[int]) -> int | None:
        there = (s for n, s in enumerate(closers, 1) if closers[:n].count(s) == self.piles)
        return next(there, None)


PLAIN = Twist(
    Phrase("The duel"), lambda name, _: Phrase("Just you and {name}, with even cards.", name=name)
)


def twisted(
    game: str,
    players: Sequence[Player],
    options: Mapping[str, Any],
    twist: Twist,
    amount: int,
    first: int = 0,
    deal: int | None = None,
) -> Match:
    """One round, in which the seat `first` begins. The caller notes the twist's name."""
    number, options = deal or chance.random_deal(), {**options, **twist.options}
    # The cut follows from the deal number, so the next number with the right cut is taken.
    tries = (
        Match.new(game, players, options, (number + n - 1) % chance.MAX_DEAL + 1) for n in count()
    )
    match = next(each for each in tries if each.round.turn == first)
    twist.arrange(rig := Rig(match.round, Random(match.deal)), amount)
    stored = RoundRecord(match.round.dealer, tuple(rig.deck))
    match = Match.from_record(replace(match.to_record(), rounds=(stored,)))
    match.deal_was_chosen = deal is not None
    return match
