"""Goals for the course, whose positions are staged: they judge the hidden cards too.

The rival is the teacher, who says "I".
"""

from collections.abc import Hashable, Sequence

from game.puzzles import skipbo, stopgo
from game.puzzles.goal import Goal
from game.rules.phrase import Phrase
from game.rules.skipbo import SKIPBO, SkipBoMove, SkipBoState
from game.rules.skipbo.model import HAND_SIZE
from game.rules.stopgo import StopGoState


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
        return skipbo.Reach(self.start).failure(before, state, rival)

    def _rival_has_played(self, state: SkipBoState) -> bool:
        rival = 1 - self.seat
        return state.seats[rival].discards != self.start.seats[rival].discards


class OpenEnding(stopgo.Ending):
    """Win from a few cards before the end of the draw pile."""

    def key(self, state: StopGoState) -> Hashable:
        return super().key(state), state.piles

    def task(self, rival: str) -> Phrase:
        return Phrase("Good. Now go on and win the round")
