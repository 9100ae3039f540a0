"""What the window needs from a game, beyond its rules."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from pygame import FRect

from game.catalog import ByGame
from game.puzzles.goal import Goal
from game.rules.phrase import Phrase
from game.rules.places import Card, Place, Table
from game.rules.protocol import Move
from game.ui.kit.art.cards import Face
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, joined
from game.ui.table.layout import Layout, Seating
from game.ui.table.lesson import Lesson
from game.ui.table.narration import Narration
from game.ui.table.occasions import Onlooker
from game.ui.table.poses import Rank


class Play(NamedTuple):
    """What one gesture does. If its first move is legal, so are the rest."""

    moves: tuple[Any, ...]
    tag: Phrase | None = None
    """A word or two on the pile, if the play has a price."""
    note: Phrase | None = None
    cards: tuple[Card, ...] = ()
    """The hand cards that it lays, if they may be more than the one that was picked."""

    @property
    def tags(self) -> list[Phrase]:
        """What to write on its pile, so that nothing goes without warning."""
        count = len(self.moves)
        several = [Phrase("{n} card", "{n} cards", n=count)] if count > 1 else []
        return [*several, self.tag] if self.tag else several


class Offer(NamedTuple):
    """A move that is made with a button."""

    label: Phrase
    move: Move
    natural: bool
    """Whether it is the obvious thing to do, and so deserves a bright button."""
    price: Phrase | None = None
    draws: int = 0
    """The cards that it costs."""


class GameTable(Protocol):
    """A game's table. Methods that take a view get that of the seat to move."""

    def arrange(self, area: FRect, seating: Seating) -> Layout: ...

    def face(self, card: Card, place: Place, index: int) -> Face: ...

    def order(self, card: Card) -> Rank:
        """Sorts a hand."""

    def decorate(self, canvas: Canvas, layout: Layout, table: Table) -> None:
        """Draw whatever else lies on this game's table, beneath the cards."""

    def race_pile(self, seat: int) -> Place:
        """What a seat must empty to win."""

    def race_length(self, options: Any, seats: int, seat: int) -> int:
        """With that many cards left, or more, the ring round a face is empty."""

    def sources(self, view: Any) -> list[Place]: ...

    def targets(self, view: Any) -> list[Place]: ...

    def attempt(self, view: Any, source: Place, card: Card, target: Place) -> Play | Phrase:
        """The moves that a drop stands for, legal or not, or why it stands for none."""

    def obvious(self, view: Any, plays: Mapping[Place, Play]) -> Place | None:
        """Where a double-click sends the card."""

    def button(self, view: Any) -> Offer | None: ...

    def fitting(self, view: Any) -> frozenset[Card]:
        """Hand cards to hold a little higher, so that they are found in a large hand."""

    def prompt(self, view: Any) -> Phrase: ...

    def warning(self, view: Any, move: Any) -> Phrase | None:
        """What a careful player would want to be asked before this move."""

    def automatic(self, view: Any) -> Move | None:
        """The move of a turn that may pass by itself."""

    def score(self, points: int) -> Phrase: ...

    def goal(self, target: int) -> Phrase: ...

    def cut_result(self, dealer: str) -> Phrase: ...


class Figure(NamedTuple):
    """A few cards in a row, to illustrate a rule. None is a card's back."""

    faces: Sequence[Face | None]
    caption: Text


class RulesPage(NamedTuple):
    title: Phrase
    figures: Sequence[Figure]
    paragraphs: Sequence[Phrase]


class TutorialStep(NamedTuple):
    """Moves for the learner to make; without a text, the teacher's own."""

    moves: tuple[Move, ...]
    text: Phrase | None = None
    without_pointer: Phrase | None = None
    """In place of a text that speaks of the pointer."""


class Tutorial(NamedTuple):
    options: Mapping[str, Any]
    first_cards: Sequence[Card]
    """The top of the deck. The learner has seat 0 of two, and begins."""
    steps: Sequence[TutorialStep]
    closing: Phrase
    variants: Sequence[Callable[[Any], Move]] = ()
    """Each gives the script's moves with two equal piles exchanged: the learner may use either."""


class Wish(NamedTuple):
    """A part of a goal, in pictures: what is to become of some cards."""

    cards: Sequence[Face | None]
    sign: Literal["lay", "later", "never", "win"]
    rivals: bool = False


class Scoring(NamedTuple):
    """Points that are a sum."""

    for_winning: int
    per_card: int
    """For each that the others have left."""


Subject = Literal["warn_everyone", "head_start", "auto_pass"]
"""An aid or a setting that does something in some games only."""


class Game(NamedTuple):
    table: GameTable
    narration: Narration
    onlooker: type[Onlooker]
    summary: Phrase
    keys: Sequence[tuple[str, Phrase]]
    rules: Sequence[RulesPage]
    tutorial: Tutorial
    special_cards: Phrase | None = None
    """The name of the cards whose luck is counted."""
    scoring: Scoring | None = None
    notes: Mapping[Subject, Phrase] = {}
    """What each does in this game."""
    lessons: Sequence[Lesson] = ()
    puzzle_names: Mapping[str, Phrase] = {}
    """A word or two for each kind of goal."""
    wishes: Callable[[Goal[Any]], Sequence[Wish]] = lambda goal: ()


GAMES = ByGame[Game]("window", "GAME", module="game")


def notes_on(subject: Subject) -> Text:
    return joined([each.notes[subject] for each in GAMES.values() if subject in each.notes], " ")
