"""What a phone may be shown. The presenter that turns it into a page is given nothing else."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from game.match.analysis import Decision
from game.match.hinting import Given
from game.match.narration import Told
from game.match.record import Player
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Card, Moved, Place, Table
from game.rules.protocol import AnyRules, Move, Outcome


@dataclass(frozen=True)
class Notice:
    kind: Literal["code", "forgotten", "gone", "replaced"]


class Offered(NamedTuple):
    player: Player
    is_free: bool
    """Otherwise the screen must allow it."""


@dataclass(frozen=True)
class Choosing:
    people: Mapping[str, Offered]
    """By the key that the phone answers with."""
    taken_faces: Collection[str]
    has_room: bool


@dataclass(frozen=True)
class Asking:
    player: Player
    number: int
    """The screen shows it too, so that the right phone is let in."""


@dataclass(frozen=True)
class Waiting:
    """Between games."""

    person: Player | None
    """None for somebody who only watches."""
    doing: Phrase
    has_chair: bool


@dataclass(frozen=True, kw_only=True)
class OwnTurn:
    """All that only the seat to move is shown."""

    view: Any
    objection_to: Callable[[Move], Refusal | None]
    led: bool
    pointed: tuple[Move, ...]
    """For somebody who is led, once they have waited."""
    may_hint: bool
    hint: Given | None
    trails: Mapping[tuple[Move, ...], Sequence[Moved]]
    """The cards that the advised and the pointed moves lay, and each choice that is compared."""
    comparing: bool
    held: bool
    """The tutor is looking at a move."""
    objection: Decision | None


@dataclass(frozen=True, kw_only=True)
class Sight:
    """The game from one seat, or from beside the table."""

    person: Player | None
    seat: int | None
    own_seat: int | None
    """That of the person, even while it is played at the screen."""
    rules: AnyRules
    table: Table
    players: Sequence[Player]
    sides: Sequence[Sequence[int]]
    scores: Sequence[int]
    round_number: int | None
    """In a match of several."""
    turn: int
    outcome: Outcome | None
    winners: Sequence[int]
    """Of the match, once it is over."""
    paused: bool
    computer_failed: bool
    offers_hints: bool
    warns: bool
    """Before a discard that leaves a stock card unplayed."""
    at_stake: tuple[int, ...]
    """Who loses a rated round if this seat takes help."""
    own_turn: OwnTurn | None
    may_undo: bool
    may_take_back: bool
    """Past the limit of undo, which makes the round practice. The person is asked first."""
    turns: Sequence[Sequence[Told]]
    """The last few laps."""
    new_turns: int
    """How many of them came after this seat's last."""
    touched: Mapping[Place, int]
    drawn: Sequence[Card]
    away: frozenset[int]
    free_seats: Sequence[int]
    """That this phone could take."""


Shown = Notice | Choosing | Asking | Waiting | Sight


class Presenter(Protocol):
    def files(self) -> Mapping[str, bytes]:
        """All that is served, by path."""

    def say(self, text: Phrase, person: Player | None = None) -> str: ...

    def drawable(self, name: str) -> str:
        """Without what the screen cannot draw."""

    def show(self, shown: Shown) -> object:
        """Anything that msgspec can write as JSON."""
