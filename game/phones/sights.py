"""What a phone may be shown. The presenter that turns it into a page is given nothing else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from game.match.analysis import Hint
from game.match.narration import Told
from game.match.record import Player
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Table
from game.rules.protocol import AnyRules, Move, Outcome
from game.storage.profile import Aids


@dataclass(frozen=True)
class Notice:
    stage: Literal["code", "gone", "replaced"]


@dataclass(frozen=True)
class Choosing:
    people: Mapping[str, Player]
    """By the key that the phone answers with."""
    faces: tuple[str, ...]
    """Empty if nobody new may join."""


@dataclass(frozen=True)
class Waiting:
    player: Player


@dataclass(frozen=True, kw_only=True)
class Sight:
    """The game from one seat."""

    seat: int
    rules: AnyRules
    view: Any
    table: Table
    players: Sequence[Player]
    names: Sequence[str]
    scores: Sequence[int]
    turn: int
    outcome: Outcome | None
    winners: Sequence[int]
    """Of the match, once it is over."""
    paused: bool
    aids: Aids
    led: bool
    """By pictures."""
    at_stake: tuple[int, ...]
    """Who loses a rated round if this seat takes help."""
    acting: bool
    objection_to: Callable[[Move], Refusal | None]
    may_undo: bool
    may_take_back: bool
    """Past the limit of undo, which makes the round practice. The person is asked first."""
    may_hint: bool
    hint_pending: bool
    hint: Hint | None
    """While its words fit the position."""
    hint_depth: int
    """1 for the nudge, 2 for the whole line."""
    advised: tuple[Move, ...]
    """The hint's moves that are still to be made."""
    last: Told | None
    """The newest move: whose it was, and what everybody saw of it."""
    away: frozenset[int]


Shown = Notice | Choosing | Waiting | Sight


class Presenter(Protocol):
    def files(self) -> Mapping[str, bytes]:
        """All that is served, by path."""

    def say(self, text: Phrase) -> str: ...

    def show(self, shown: Shown) -> object:
        """Anything that msgspec can write as JSON."""
