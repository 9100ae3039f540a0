"""The lessons' positions and goals. They are staged, and so judge the hidden cards too.

The learner has seat 0 and is to move. The rival is the teacher, who says "I".
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import islice

from msgspec.structs import replace

from game.match import chance
from game.puzzles.goal import Goal
from game.puzzles.skipbo import goals
from game.rules.phrase import Phrase
from game.rules.skipbo import SKIPBO, SkipBoMove, SkipBoState
from game.rules.skipbo import model as skipbo
from game.rules.skipbo.model import HAND_SIZE

_STOCK = 8


def _cards(text: str) -> skipbo.Cards:
    return tuple(skipbo.WILD if word == "*" else int(word) for word in text.split())


def _seat(text: str) -> skipbo.Seat:
    stock, hand, *piles = map(_cards, text.split("|"))
    return skipbo.Seat(stock, hand, (*piles, *[()] * (skipbo.PILES - len(piles))))


def staged(heights: str, learner: str, teacher: str, draw: str) -> SkipBoState:
    """A seat is `stock | hand | discard pile | ...`, each pile bottom first; `*` is a wild."""
    seats = _seat(learner), _seat(teacher)
    builds = tuple(tuple(range(1, height + 1)) for height in _cards(heights))
    placed = [*builds, _cards(draw), *(p for s in seats for p in (s.stock, s.hand, *s.discards))]
    spare = Counter(skipbo.DECK) - Counter(card for pile in placed for card in pile)
    rest = iter(chance.reshuffle(tuple(spare.elements()), 0, 0, 0))
    filled = tuple(
        replace(seat, stock=(*islice(rest, _STOCK - len(seat.stock)), *seat.stock))
        for seat in seats
    )
    return SkipBoState(filled, (*_cards(draw), *rest), 0, builds=builds)


class NextTurn(Goal[SkipBoState]):
    """Play the stock card in the turn after this one. The rival builds whatever fits."""

    rules = SKIPBO

    def key(self, state: SkipBoState) -> Hashable:
        return state.turn, state.seats, state.builds

    def verdict(self, state: SkipBoState) -> bool | None:
        if state.seats[self.seat].stock != self.start.seats[self.seat].stock:
            return True
        if not self._rival_has_played(state):
            return None
        return None if state.turn == self.seat and SKIPBO.legal(state)[0].is_build else False

    def moves(self, state: SkipBoState) -> Sequence[SkipBoMove]:
        legal = SKIPBO.legal(state)
        if state.turn != self.seat:
            return legal[:1]
        if self._rival_has_played(state):
            return [move for move in legal if move.is_build]
        # A hint gives the first that works, so the natural discards come first.
        piles = state.seats[self.seat].discards
        return sorted(legal, key=lambda move: (len(piles[move.slot]), -move.source.card))

    def task(self, rival: str) -> Phrase:
        card = self.start.seats[self.seat].stock[-1]
        return Phrase("Play the {card} from your stock", card=card)

    def failure(self, before: SkipBoState, state: SkipBoState, rival: str) -> Phrase:
        if len(state.seats[1 - self.seat].hand) < HAND_SIZE - 1:
            return Phrase("You went half the way, and I built on past your card.")
        return goals.Reach(self.start).failure(before, state, rival)

    def _rival_has_played(self, state: SkipBoState) -> bool:
        rival = 1 - self.seat
        return state.seats[rival].discards != self.start.seats[rival].discards


class TwoInARow(goals.Reach):
    """Play the stock card and the hidden one below it."""

    def verdict(self, state: SkipBoState) -> bool | None:
        if len(self.own(self.start).stock) - len(self.own(state).stock) > 1:
            return True
        return False if self._is_over(state) else None

    def task(self, rival: str) -> Phrase:
        return Phrase("Play two cards from your stock")

    def failure(self, before: SkipBoState, state: SkipBoState, rival: str) -> Phrase:
        if not self.played_stock(state):
            return super().failure(before, state, rival)
        if state.turn != self.seat:
            return Phrase("A discard ends your turn, and you played only one stock card.")
        return Phrase(
            "Your next stock card is the {card}. It would have fitted, but you built past it.",
            card=self.own(state).stock[-1],
        )
