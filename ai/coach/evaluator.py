"""What the coach needs to know about a game."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from ai.registry import ENTRIES
from game.match.round import Step
from game.rules.phrase import Phrase

Line = tuple[Any, ...]
"""Moves of the evaluator's own game."""


class Loss(NamedTuple):
    """How much less often one line wins than another."""

    estimate: float
    """Negative if the line looks better after all."""
    noise: float
    """An estimate up to this size may be the evaluator's own error."""


class Evaluator(Protocol):
    """Advice and judgement get views, so they cannot use a hidden card. Only the account of what
    happened, the chances and the luck, gets whole states."""

    def best_line(self, view: Any, seed: int) -> Line:
        """The expert's moves up to the next revealed card or the end of the turn."""

    def reason(self, view: Any, line: Line, instead_of: Line = ()) -> Phrase:
        """Something true of this line in this position that speaks for it: if possible, something
        that is not true of the other whole line."""

    def loss(self, view: Any, played: Line, best: Line) -> Loss:
        """What `played` gives away. If it stops short of a decision's end, best play follows."""

    def chances(self, states: Sequence[Any], history: Line) -> list[float]:
        """Each side's chance, averaged over states that are each at the start of a decision."""

    def luck(self, step: Step, history: Line) -> list[float]:
        """What the cards that this step revealed gave each side, against those it might have.

        `history` includes the step.
        """


def evaluator_for(game: str) -> Evaluator:
    evaluator: Evaluator = import_module(ENTRIES[game].coach).EVALUATOR
    return evaluator


def mean_of(rows: Sequence[Sequence[float]]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]


def difference(actual: Sequence[float], expected: Sequence[float]) -> list[float]:
    return [a - b for a, b in zip(actual, expected, strict=True)]
