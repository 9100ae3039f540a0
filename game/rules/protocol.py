"""What a game must provide so that matches, records, bots and the table can run it."""

import sys
from collections.abc import Callable, Sequence
from typing import Any, Final, Protocol, Self, TypeVar

from msgspec import Struct, field

from game.rules.errors import MalformedMove
from game.rules.options import MAX_ROUNDS, Declared
from game.rules.phrase import Phrase
from game.rules.places import Card, Event, Table

MIN_SEATS, MAX_SEATS = 2, 6

_MOVES: dict[tuple[type, str], Any] = {}


class Move:
    """Each game adds its own fields, and makes every move once: equal moves are one object.

    Not a dataclass, because msgspec would then write its fields in place of its notation.
    """

    __slots__ = ("notation",)

    def __init__(self, notation: str) -> None:
        self.notation: Final = notation
        """Such as `h7>b2` or `+g1`. For records and the bot protocol; never taken apart."""
        _MOVES[type(self), notation.lower()] = self

    @classmethod
    def parse(cls, text: str) -> Self:
        """Forgives case and spaces. Raises MalformedMove."""
        move: Self | None = _MOVES.get((cls, "".join(text.split()).lower()))
        if move is None:
            raise MalformedMove(text)
        return move

    def __str__(self) -> str:
        return self.notation

    def __repr__(self) -> str:
        return f"Move({self.notation!r})"

    def __lt__(self, other: "Move") -> bool:
        return self.notation < other.notation

    def __reduce__(self) -> tuple[Any, ...]:
        return self.parse, (self.notation,)


Shuffle = Callable[[Sequence[Any]], Sequence[Any]]
"""Supplies chance: given some cards, returns them as a new draw pile, first card drawn first."""


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    blocked: bool
    points: tuple[int, ...]


class Options(Protocol):
    """Declared as `options.py` describes."""

    @property
    def target(self) -> int: ...
    @property
    def rounds(self) -> int | None: ...


def has_several_rounds(options: Options) -> bool:
    return (options.rounds or options.target) > 1


def ends_match(options: Options, scores: Sequence[int], finished_rounds: int) -> bool:
    return finished_rounds >= options.rounds if options.rounds else max(scores) >= options.target


class Standing(Struct, frozen=True):
    """How a match of several rounds stood when this round was dealt."""

    scores: tuple[int, ...]
    target: int
    rounds_left: int | None
    """After this one. None if the target ends the match; otherwise the target means nothing."""

    def fits(self, seats: int) -> bool:
        return (
            len(self.scores) == seats
            and all(0 <= score < sys.maxsize for score in self.scores)
            and 0 < self.target < sys.maxsize
            and 0 <= (self.rounds_left or 0) < MAX_ROUNDS
        )


def always_written(default: Any) -> Any:
    """A default that `omit_defaults` does not recognise as one."""
    return field(default_factory=lambda: default)


class State(Protocol):
    """A whole position, hidden cards included. Immutable."""

    @property
    def turn(self) -> int: ...
    @property
    def outcome(self) -> Outcome | None: ...


class View(Protocol):
    """What one seat may know. As JSON, it is a line of the bot protocol."""

    @property
    def game(self) -> str: ...
    @property
    def seat(self) -> int: ...
    @property
    def legal(self) -> tuple[Move, ...]: ...


S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)
P = TypeVar("P", bound=Options)
M = TypeVar("M", bound=Move)


class Rules(Protocol[S, V, P, M]):
    name: str
    title: str
    options_type: type[P]
    options: dict[str, Declared]
    view_type: type[V]
    race_pile: str
    """The kind of place that a player must empty to win."""

    def sides(self, options: P, seats: int) -> tuple[tuple[int, ...], ...]:
        """The groups of seats that win or lose together."""

    def deck(self, options: P) -> Sequence[Card]:
        """Every card, in a fixed order on which deal numbers depend."""

    def cut_rank(self, card: Card) -> int | None:
        """The highest rank deals; None is cut again."""

    def start(
        self,
        options: P,
        seats: int,
        dealer: int,
        deck: Sequence[Any],
        standing: Standing | None = None,
    ) -> tuple[S, list[Event]]:
        """Deal, and begin the first turn."""

    def parse_move(self, text: str) -> M:
        """The move with this notation, forgiving case and spaces. Raises MalformedMove."""

    def legal(self, state: S) -> tuple[M, ...]: ...

    def apply(self, state: S, move: M, shuffle: Shuffle) -> tuple[S, list[Event]]:
        """Raises IllegalMove."""

    def view(self, state: S, seat: int, history: tuple[M, ...] = ()) -> V:
        """A waiting seat's view has no legal moves."""

    def check_view(self, view: V) -> None:
        """Raise a Refusal if a view from outside cannot be a position of this game."""

    def table(self, state: S) -> Table:
        """Where the cards lie, with all hands open. Empty places are left out."""

    def describe(self, state: S, move: M) -> Phrase:
        """A legal move in words, naming only cards that it lays face up."""


AnyRules = Rules[Any, Any, Any, Any]
