"""What a game provides for the journey, ratings, records, badges and estimates of time."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from game.catalog import ByGame
from game.progress.parts import Part
from game.progress.twists import Twist
from game.rules.phrase import Phrase

Kind = Literal["longest_run", "most_stock", "comeback"]
"""Of a record. Named as in `RoundFacts`."""


class Opponent(NamedTuple):
    """The computer at one level. The bots' tests show each habit."""

    rating: int
    """On the scale of `ai.arena.ratings`."""
    habit: Phrase
    advice: Phrase


class RoundLength(NamedTuple):
    turns: float
    points: float
    """The winner's."""
    sides: int


class Pace(NamedTuple):
    round: Callable[[Mapping[str, Any], int], RoundLength]
    person_seconds: float
    computer_seconds: float
    """For one turn."""


@dataclass
class Career:
    """A person's rounds, up to and including the one in question."""

    cards: int = 0
    wins_in_a_row: int = 0
    losses_in_a_row: int = 0
    losses_before: int = 0
    """In a row, just before this round."""
    wins: Counter[str] = field(default_factory=Counter)
    """By game."""

    def add(self, part: Part) -> None:
        self.cards += part.facts.laid[part.seat]
        self.losses_before = self.losses_in_a_row
        self.wins_in_a_row = self.wins_in_a_row + 1 if part.won else 0
        self.losses_in_a_row = 0 if part.won else self.losses_in_a_row + 1
        self.wins[part.summary.game] += part.won


class Badge(NamedTuple):
    place: int
    """Among the badges of all games, from the easiest."""
    name: str
    """Also that of its picture."""
    title: Phrase
    feat: Phrase
    done: Phrase
    """The same, said of somebody who has it."""
    earned_by: Callable[[Part, Career], object]
    """Whether that round does it, once more."""
    more: tuple[int, int] = 3, 8
    """How many times make it silver, and gold."""
    unaided: bool = False
    """Whether only an unaided round earns it."""
    game: str | None = None
    """None for any. `all_badges` fills it in."""


class Handicap(NamedTuple):
    """For a game in which each seat may begin with its own number of cards."""

    least: int
    steepness: float
    """Of the odds, for each square root of a card: luck evens out over a longer round."""
    applies: Callable[[Mapping[str, Any]], bool]
    """Given the options."""


class Stage(NamedTuple):
    twist: str
    """Empty for the duel."""
    others: tuple[int, ...]
    """The levels of those who sit after the person."""
    tip: Phrase
    """Against the character whose place it is."""
    options: Mapping[str, Any] = {}
    amount: int = 0
    """How strong the twist is."""


Options = dict[str, Any]


class Route(NamedTuple):
    """A game's own journey."""

    twists: Mapping[str, Twist]
    places: Sequence[Sequence[Stage]]
    helped: Callable[[Options, Twist, int, int, bool], tuple[Options, Twist]]
    """Given the seats, the person's usual head start, and whether they take the easier way."""
    easier: Phrase
    """What the easier way is."""


class Progress(NamedTuple):
    opponents: Sequence[Opponent]
    """From level 1."""
    clear_win: int
    """A lead of this many cards earns the third star."""
    pace: Pace
    records: Sequence[Kind] = ("longest_run", "comeback")
    badges: Sequence[Badge] = ()
    rated_stock: int = 0
    """The stock size at which the ratings were fitted, in a game that has stocks."""
    handicap: Handicap | None = None
    route: Route | None = None
    cup_options: Mapping[str, Any] = {}
    """For the rounds of a cup night, which are otherwise those of a short game."""


PROGRESS = ByGame[Progress]("progress", "PROGRESS")


def opponent_at(game: str, level_number: int) -> Opponent:
    return PROGRESS[game].opponents[level_number - 1]


def nearest_level(game: str, rating: float) -> int:
    gaps = [abs(each.rating - rating) for each in PROGRESS[game].opponents]
    return gaps.index(min(gaps)) + 1
