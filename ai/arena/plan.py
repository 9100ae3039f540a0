"""What an arena is to play, and what comes back. Both cross to the workers as JSON."""

import random
from typing import Any

from msgspec import Struct, field

from game.match.chance import MAX_DEAL

TIMEOUT = 10.0
MAX_MOVES = 5000


class Entrant(Struct, frozen=True):
    name: str
    """A level, or `cmd:` and a command line, as typed."""
    command: tuple[str, ...] = ()
    """Empty for a level."""


class Plan(Struct, frozen=True):
    game: str
    options: dict[str, Any]
    entrants: tuple[Entrant, ...]
    deals: int
    seed: int
    timeout: float = TIMEOUT
    """Seconds that a program may take over one answer."""
    max_moves: int = MAX_MOVES
    folder: str | None = None
    """Where programs are started."""
    records: bool = False
    """Whether each game's record comes back with its result."""

    def deal_number(self, index: int) -> int:
        return random.Random(f"deal/{self.seed}/{index}").randint(1, MAX_DEAL)

    def bot_seed(self, index: int, rotation: int, seat: int) -> int:
        return random.Random(f"bot/{self.seed}/{index}/{rotation}/{seat}").getrandbits(31)


class Timing(Struct):
    """A running count, total and maximum of durations in seconds."""

    count: int = 0
    total: float = 0.0
    longest: float = 0.0

    def add(self, seconds: float) -> None:
        self.merge(Timing(1, seconds, seconds))

    def merge(self, other: "Timing") -> None:
        self.count += other.count
        self.total += other.total
        self.longest = max(self.longest, other.longest)


class Performance(Struct):
    """How one entrant did in one game."""

    win: float = 0.0
    """1 for a win, split evenly between the sides that share it."""
    margin: int | None = None
    """The nearest rival's cards left minus its own; None unless the game was played out."""
    forfeit: str | None = None
    decisions: Timing = field(default_factory=Timing)
    turns: Timing = field(default_factory=Timing)


class GameResult(Struct, frozen=True):
    deal: int
    cut_off: bool
    performances: tuple[Performance, ...]
    """In the order of the plan's entrants."""
    record: bytes = b""


DealResult = tuple[GameResult, ...]
"""One deal, played once for each rotation of the seats."""
