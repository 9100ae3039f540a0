"""What the coach needs to know about a game."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from ai import registry
from game.match.analysis import NO_THEME
from game.match.rollouts import Values
from game.match.round import Step
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Place

Moves = tuple[Any, ...]
"""Moves of the evaluator's own game."""
Names = Sequence[str]
"""By seat."""

MOST_CHOICES = 3


class Choice(NamedTuple):
    """A whole decision: moves up to the next revealed card or the end of the turn."""

    moves: Moves
    chance: float
    result: Hashable
    """Equal for two choices that come to the same."""
    error: float = 0.0
    """What looking ahead leaves unsure of the gap to another choice."""


class Cause(NamedTuple):
    """What separates a better choice from a worse one. Never something that is true of both."""

    reason: Phrase
    """Speaks for the better one."""
    drawback: Phrase
    """Speaks of the worse one, and stands beside it in a list."""
    theme: str = NO_THEME


class Evaluator(Protocol):
    """Advice and judgement get views, so they cannot use a hidden card. Only the account of what
    happened, the chances and the luck, gets whole states."""

    @property
    def habits(self) -> Mapping[str, Phrase]:
        """For each theme, a line of advice to a player who keeps getting it wrong."""

    def choices(self, view: Any) -> list[Choice]:
        """Up to `MOST_CHOICES` that a player would call different. The first is the one to advise,
        and the chances never rise. One that open cards decide is exact, and the others look ahead.
        """

    def first_glance(self, view: Any) -> Choice:
        """What the network likes best, without looking ahead. For the benchmark."""

    def choice(self, view: Any, played: Moves) -> Choice:
        """If the moves stop short of a decision's end, the expert's follow."""

    def noise(self, view: Any, best: Choice, played: Choice) -> float:
        """A gap between the two up to this size may be the evaluator's own error."""

    def leaves_the_obvious(self, view: Any, best: Choice, played: Choice) -> bool:
        """Whether `played` passes up what any player would expect to be told to take."""

    def roll_out(self, view: Any, lines: Sequence[Moves], seeds: Sequence[str]) -> Values:
        """Each line's result with each seed's cards, which depends on no other line."""

    def cause(self, view: Any, better: Choice, worse: Choice, names: Names) -> Cause:
        """Of two choices with different results. It says so if they are close, or if the cause
        cannot be put into words."""

    def advice(self, view: Any, choices: Sequence[Choice], names: Names) -> Cause:
        """What speaks for the first choice against the others, of which there may be none."""

    def nudge(self, view: Any, moves: Moves, theme: str) -> Phrase:
        """The first of the moves in words for a child, naming its card."""

    def standing(self, state: Any, history: Moves) -> list[float]:
        """Each side's chance at the start of a decision, for the graph."""

    def chances(self, states: Sequence[Any], history: Moves) -> list[float]:
        """The same at a glance, averaged over several such states."""

    def luck(self, step: Step, history: Moves) -> list[float]:
        """What the cards that this step revealed gave each side, against those it might have.

        `history` includes the step.
        """

    def stand_ins(self, before: Any, after: Any, place: Place, card: Any) -> list[tuple[Any, Any]]:
        """The states around a decision, with a few other cards for one that the mover could not
        see and that lies at `place` afterwards. None at all if that card cannot matter."""

    def card_words(self, card: Any) -> Phrase:
        """With its article, as the object of a sentence."""


def evaluator_for(game: str) -> Evaluator:
    if not registry.has(game, "coach"):
        raise Refusal(Phrase("This game has no coach"))
    evaluator: Evaluator = registry.load(game, "coach").EVALUATOR
    return evaluator


def mean_of(rows: Sequence[Sequence[float]]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]


def difference(actual: Sequence[float], expected: Sequence[float]) -> list[float]:
    return [a - b for a, b in zip(actual, expected, strict=True)]
