"""What the referee tells its listeners. No card is in it that the screen may not show."""

from dataclasses import dataclass

from game.rules.places import Card, Event, Table


@dataclass(frozen=True, slots=True)
class RoundBegan:
    """The deal follows, from a draw pile of `cards`."""

    cards: int
    cut: tuple[tuple[int, Card], ...]
    """Each seat and card of the cut for the first dealer, if there was one."""


@dataclass(frozen=True, slots=True)
class Jumped:
    """The table is now this, whatever was told before: after an undo, say."""

    table: Table
    turn: int


@dataclass(frozen=True, slots=True)
class HandsTurned:
    """A hand has been covered or uncovered. No card has moved."""

    table: Table


@dataclass(frozen=True, slots=True)
class Recap:
    """What happened since the seat to move last ended a turn, to be shown again from `table`."""

    table: Table
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class RoundEnded:
    pass


@dataclass(frozen=True, slots=True)
class Changed:
    """The match differs from what was last stored."""


@dataclass(frozen=True, slots=True)
class ComputerFailed:
    """Play waits for `Referee.retry`. The cause is for the log, not for the screen."""

    seat: int
    cause: str


News = Event | RoundBegan | Jumped | HandsTurned | RoundEnded | Changed | ComputerFailed
