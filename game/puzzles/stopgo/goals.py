"""The goals of the puzzles of Stop & go +, all for two players."""

from collections.abc import Hashable, Sequence
from typing import Any

from game.puzzles.goal import Goal
from game.rules.phrase import Phrase
from game.rules.stopgo import STOPGO, StopGoMove, StopGoState
from game.rules.stopgo.model import COLOURS, END, PLUS, STOP
from game.rules.stopgo.moves import card_name


class Ending(Goal[StopGoState]):
    """With the draw pile gone, the rival's hand is whatever is left. A tie is not enough."""

    rules = STOPGO

    def key(self, state: StopGoState) -> Hashable:
        return state.turn, state.hands, state.stops, state.colour, state.laid

    def verdict(self, state: StopGoState) -> bool | None:
        return state.outcome.winners == (self.seat,) if state.outcome else None

    def task(self, rival: str) -> Phrase:
        return Phrase("Win this ending, however well {name} plays", name=rival)

    def failure(self, before: StopGoState, state: StopGoState, rival: str) -> Phrase:
        assert state.outcome
        if self.seat in state.outcome.winners:
            return Phrase("That is only a tie. You can win alone.")
        if state.outcome.blocked:
            return Phrase("Every number is laid, and {name} has fewer cards left.", name=rival)
        n = len(state.hands[self.seat])
        return Phrase(
            "{name} is out, and you still hold {n} card.",
            "{name} is out, and you still hold {n} cards.",
            name=rival,
            n=n,
        )


class GoOut(Ending):
    def verdict(self, state: StopGoState) -> bool | None:
        if state.outcome:
            return super().verdict(state)
        return False if state.turn != self.seat or STOPGO.legal(state) == (END,) else None

    def moves(self, state: StopGoState) -> Sequence[StopGoMove]:
        return [move for move in STOPGO.legal(state) if move != END]

    def task(self, rival: str) -> Phrase:
        return Phrase("Win this turn: lay all your cards")

    def failure(self, before: StopGoState, state: StopGoState, rival: str) -> Phrase:
        if state.turn != self.seat:
            return Phrase("Your turn is over, and you still hold cards.")
        left = state.hands[self.seat][0]
        if left == PLUS:
            return Phrase("A + is left over. Each one needs a change of colour.")
        if left == STOP:
            return Phrase("An S is left over, and there is no open pile for it.")
        if state.stops[COLOURS.index(left[0])] is not None:
            return Phrase("Your own S is in the way of the {card}.", card=card_name(left))
        return Phrase("No + is left to change colour for the {card}.", card=card_name(left))


class Shut(Ending):
    """End the turn so that no number card fits but the seat's own."""

    def verdict(self, state: StopGoState) -> bool | None:
        if state.outcome:
            return super().verdict(state)
        return None if state.turn == self.seat else not self.refutation(state)

    def refutation(self, state: StopGoState) -> Sequence[StopGoMove]:
        return [move for move in STOPGO.legal(state) if move.kind == "lay"][:1]

    def task(self, rival: str) -> Phrase:
        return Phrase("End your turn so that {name} cannot lay any number card", name=rival)

    def failure(self, before: StopGoState, state: StopGoState, rival: str) -> Phrase:
        if state.outcome:
            return super().failure(before, state, rival)
        card = card_name(self.refutation(state)[0].card)
        return Phrase("That left {name} a way in: the {card}.", name=rival, card=card)


GOALS: dict[str, type[Goal[Any]]] = {"go-out": GoOut, "shut": Shut, "ending": Ending}
