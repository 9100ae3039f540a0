"""What a puzzle asks for."""

from collections.abc import Hashable, Sequence
from typing import Any, ClassVar, Generic

from game.rules.phrase import Phrase
from game.rules.protocol import AnyRules, Move, S


class Goal(Generic[S]):
    """Judges blind positions (see `protocol.py`), so no verdict can depend on a hidden card."""

    rules: ClassVar[AnyRules]

    def __init__(self, start: S) -> None:
        self.start = start
        self.seat = start.turn

    def verdict(self, state: S) -> bool | None:
        """Solved, failed, or None while play goes on."""
        raise NotImplementedError

    def key(self, state: S) -> Hashable:
        """Equal for positions that are the same to this goal."""
        raise NotImplementedError

    def moves(self, state: S) -> Sequence[Move]:
        """The legal moves. Those that fail at once, or equal another, may be left out."""
        return self.rules.legal(state)

    def after(self, state: S, move: Move) -> S:
        following: S = self.rules.apply(state, move, lambda cards: ())[0]
        return following

    def as_known(self, state: S, move: Any) -> Move | None:
        """A move on the real table, as it is made here. None if it builds on a hidden card."""
        return move if move in self.rules.legal(state) else None

    def refutation(self, state: S) -> Sequence[Move]:
        """The rival's moves that show why a try has failed."""
        return ()

    def task(self, rival: str) -> Phrase:
        raise NotImplementedError

    def failure(self, before: S, state: S, rival: str) -> Phrase:
        """Why the move from `before` to `state` has ended the try."""
        raise NotImplementedError
