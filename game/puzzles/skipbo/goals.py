"""The goals of Skip-Bo's puzzles. Each takes one turn."""

from collections.abc import Hashable, Sequence
from typing import Any

from msgspec.structs import replace

from game.puzzles.goal import Goal
from game.puzzles.solver import Solver
from game.rules.phrase import Phrase
from game.rules.protocol import Move
from game.rules.skipbo import SKIPBO, SkipBoMove, SkipBoState
from game.rules.skipbo.model import PASS, TOP, WILD, Seat, partner_of


def _name(card: int) -> Phrase | int:
    return Phrase("wild") if card == WILD else card


class _OneTurn(Goal[SkipBoState]):
    rules = SKIPBO

    def __init__(self, start: SkipBoState) -> None:
        super().__init__(start)
        self._side = {
            self.seat,
            partner_of(self.seat, len(start.seats)) if start.teams else self.seat,
        }
        self.stock_card = start.seats[self.seat].stock[-1]

    def own(self, state: SkipBoState) -> Seat:
        return state.seats[self.seat]

    def played_stock(self, state: SkipBoState) -> bool:
        return any(state.seats[seat].stock != self.start.seats[seat].stock for seat in self._side)

    def key(self, state: SkipBoState) -> Hashable:
        return state.turn, *sorted(map(len, state.builds)), *(state.seats[s] for s in self._side)

    def moves(self, state: SkipBoState) -> Sequence[SkipBoMove]:
        """Builds, and on only one of several equal piles."""
        heights = [len(pile) for pile in state.builds]
        legal = SKIPBO.legal(state)
        return [m for m in legal if m.is_build and heights.index(heights[m.slot]) == m.slot]

    def as_known(self, state: SkipBoState, move: Any) -> Move | None:
        """Any new card will do to end the turn with."""
        ends_turn = not (move.is_build or self.own(state).hand)
        return PASS if ends_turn else super().as_known(state, move)

    def _is_over(self, state: SkipBoState) -> bool:
        return state.turn != self.seat or not _OneTurn.moves(self, state)


class Reach(_OneTurn):
    def verdict(self, state: SkipBoState) -> bool | None:
        if self.played_stock(state):
            return True
        return False if self._is_over(state) else None

    def task(self, rival: str) -> Phrase:
        if self.start.teams:
            return Phrase("Play a stock card: yours or your partner’s")
        if len(self.own(self.start).stock) == 1:
            return Phrase("Win this turn: play your last stock card")
        return Phrase("Play the {card} from your stock", card=self.stock_card)

    def failure(self, before: SkipBoState, state: SkipBoState, rival: str) -> Phrase:
        if state.turn != self.seat:
            return Phrase("A discard ends your turn, and no stock card was played.")
        if not self.own(state).hand:
            return Phrase("Now you would need luck with the new cards. There is a sure way.")
        if state.teams:
            return Phrase("Nothing fits any more, and neither stock card was reached.")
        card = self.stock_card
        needed = min((len(pile) + 1 for pile in state.builds), key=lambda n: (card - n) % TOP)
        if any(needed in pile for pile in self.own(state).discards):
            return Phrase(
                "Stuck on the way to your {card}: the {needed} is still covered.",
                card=card,
                needed=needed,
            )
        return Phrase(
            "Stuck on the way to your {card}: the {needed} is missing.", card=card, needed=needed
        )


class KeepWild(Reach):
    def verdict(self, state: SkipBoState) -> bool | None:
        return super().verdict(state) if WILD in self.own(state).hand else False

    def task(self, rival: str) -> Phrase:
        return Phrase(
            "Play the {card} from your stock, and keep a wild in your hand", card=self.stock_card
        )

    def failure(self, before: SkipBoState, state: SkipBoState, rival: str) -> Phrase:
        if WILD in self.own(state).hand:
            return super().failure(before, state, rival)
        return Phrase("That was the last wild in your hand. There is a way that keeps it.")


class EmptyHand(_OneTurn):
    def verdict(self, state: SkipBoState) -> bool | None:
        if state.turn == self.seat and not self.own(state).hand:
            return True
        return False if self._is_over(state) else None

    def task(self, rival: str) -> Phrase:
        return Phrase("Build every card of your hand, to earn five new ones")

    def failure(self, before: SkipBoState, state: SkipBoState, rival: str) -> Phrase:
        if state.turn != self.seat:
            return Phrase("A discard ends your turn. Only building earns new cards.")
        stuck = self.own(state).hand[0]
        return Phrase("Stuck: the {card} in your hand fits nowhere now.", card=stuck)


class Block(_OneTurn):
    """End the turn so that the next player's open cards do not lead to their stock card."""

    def __init__(self, start: SkipBoState) -> None:
        super().__init__(start)
        rival = (self.seat + 1) % len(start.seats)
        self.rivals_card = start.seats[rival].stock[-1]
        self._rivals_start = replace(start, turn=rival)
        self._rival = Solver(Reach(self._rivals_start))

    def way_in(self, state: SkipBoState) -> bool:
        return self._rival.wins(replace(self._rivals_start, builds=state.builds))

    def verdict(self, state: SkipBoState) -> bool | None:
        return None if state.turn == self.seat else not self.way_in(state)

    def moves(self, state: SkipBoState) -> Sequence[SkipBoMove]:
        """One discard stands for all: it makes no difference to the rival."""
        return [*super().moves(state), SKIPBO.legal(state)[-1]]

    def refutation(self, state: SkipBoState) -> Sequence[Move]:
        return self._rival.solution(state)

    def task(self, rival: str) -> Phrase:
        return Phrase(
            "End your turn so that {name}’s open cards do not lead to the {card}",
            name=rival,
            card=self.rivals_card,
        )

    def failure(self, before: SkipBoState, state: SkipBoState, rival: str) -> Phrase:
        return Phrase(
            "{name} had a way in, and played the {card} from the stock.",
            name=rival,
            card=self.rivals_card,
        )


class Guard(Block):
    """Block, and play the stock card too."""

    def verdict(self, state: SkipBoState) -> bool | None:
        shut = super().verdict(state)
        return shut and self.played_stock(state)

    def task(self, rival: str) -> Phrase:
        return Phrase(
            "Play your {card}, and end your turn so that {name}’s open cards do not lead to "
            "the {theirs}",
            card=self.stock_card,
            name=rival,
            theirs=self.rivals_card,
        )

    def failure(self, before: SkipBoState, state: SkipBoState, rival: str) -> Phrase:
        if self.way_in(state):
            return super().failure(before, state, rival)
        return Phrase("A discard ends your turn, and no stock card was played.")


class Prepare(_OneTurn):
    """End the turn so that one more card would lead to the stock card, as the piles then lie."""

    def __init__(self, start: SkipBoState) -> None:
        super().__init__(start)
        self._next_turn = Solver(Reach(start))

    def is_ready(self, state: SkipBoState) -> bool:
        """A wild stands for whichever card is missing."""
        lucky = replace(self.own(state), hand=(WILD, *self.own(state).hand))
        seats = tuple(lucky if seat == self.seat else each for seat, each in enumerate(state.seats))
        return self._next_turn.wins(replace(state, seats=seats, turn=self.seat))

    def verdict(self, state: SkipBoState) -> bool | None:
        return None if state.turn == self.seat else self.is_ready(state)

    def moves(self, state: SkipBoState) -> Sequence[SkipBoMove]:
        return [*(m for m in SKIPBO.legal(state) if not m.is_build), *super().moves(state)]

    def task(self, rival: str) -> Phrase:
        return Phrase(
            "End your turn with only one card missing on the way to your {card}",
            card=self.stock_card,
        )

    def failure(self, before: SkipBoState, state: SkipBoState, rival: str) -> Phrase:
        if not self.is_ready(before):
            return Phrase(
                "What you built has spoilt the way to your {card}: one card is no longer enough.",
                card=self.stock_card,
            )
        piles = zip(self.own(before).discards, self.own(state).discards, strict=True)
        *_, under, top = next(now for earlier, now in piles if now != earlier)
        return Phrase(
            "The {top} now covers the {under}, and you need that pile to reach your {card}.",
            top=_name(top),
            under=_name(under),
            card=self.stock_card,
        )


GOALS: dict[str, type[Goal[Any]]] = {
    "reach": Reach,
    "win": Reach,
    "keep-wild": KeepWild,
    "empty-hand": EmptyHand,
    "block": Block,
    "guard": Guard,
    "prepare": Prepare,
}
