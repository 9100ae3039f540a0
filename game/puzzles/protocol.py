"""What a game provides if it has puzzles."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.catalog import ByGame
from game.puzzles.goal import Goal


class Puzzles(NamedTuple):
    goals: Mapping[str, type[Goal[Any]]]
    blind: Callable[[Any], Any]
    """A whole position from a view, in which no hidden card can help that seat: for the solver."""
    dealt: Callable[[Any, int], Any]
    """One in which the hidden cards are real, by a deal number: for the table."""
    hands_are_known: Callable[[Any], bool] = lambda view: False
    """Whether the seat can work out the other hands, so that the table may show them."""


PUZZLES = ByGame[Puzzles]("puzzles", "PUZZLES")
