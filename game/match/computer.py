"""What the window may ask of the computer players. Answers arrive later, in a Job."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from game.match.analysis import Decision, Hint, Line, Review
from game.match.facts import RoundFacts
from game.match.record import Record
from game.match.rollouts import Rolled
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View

T = TypeVar("T")


class Job(Generic[T]):
    """Whoever asked looks at it each frame; to drop an answer, drop the job."""

    def __init__(self) -> None:
        self.value: T | None = None
        """The answer so far. Still None when done, if the thinking failed."""
        self.failure = ""
        """Why it failed, for the log."""
        self.done = False

    def cancel(self) -> None:
        """Stop the work, if it is worth stopping."""


Think = Callable[[View, str, int], Job[Move]]
"""Given a view, a level and a seed."""


class Computer(Protocol):
    def move(self, view: View, level: str, seed: int) -> Job[Move]:
        """The referee checks the answer."""

    def hint(self, view: View, names: Sequence[str]) -> Job[Hint]: ...

    def price(self, view: View, moves: Sequence[Move], names: Sequence[str]) -> Job[Decision]:
        """Legal moves of one decision. If they stop short of its end, the best play follows."""

    def deeper(self, view: View, lines: Sequence[Line], error: float) -> Job[Rolled]:
        """The value sharpens while the job runs, until no line's error is larger."""

    def review(self, record: Record, round_index: int) -> Job[Review]:
        """The value grows while the job runs."""

    def review_seat(self, record: Record, round_index: int, seat: int) -> Job[Review]:
        """Quicker: only that seat's decisions, and whom it played like."""

    def habits(self, game: str) -> Job[dict[str, Phrase]]:
        """The coach's advice for each theme."""

    def stand_in(self, record: Record, seat: int) -> Job[RoundFacts]:
        """How the first round ends with the expert in `seat`."""
