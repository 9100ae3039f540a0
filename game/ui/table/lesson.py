"""What a lesson is made of."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.puzzles.goal import Goal
from game.rules.phrase import Phrase
from game.ui.kit.art.cards import Face


class Exercise(NamedTuple):
    """Unlike a puzzle it is staged: the hidden cards lie so that a lapse is punished."""

    task: Phrase
    goal: type[Goal[Any]]
    state: Any
    open_hands: bool = False


class Lesson(NamedTuple):
    """The teacher sits opposite, and says "I"."""

    habit: str
    """As `ai.habits` calls it."""
    wins: float
    """The further wins in a hundred games that it brings, as in docs/developers/puzzles.md."""
    title: Phrase
    caption: Phrase
    """The rule in a few words, under the title."""
    cards: Sequence[Face | None]
    rule: Phrase
    praise: Phrase
    lapse: Phrase | None
    """Why a wrong first turn failed. Without it the goal says so."""
    exercises: Sequence[Exercise]
    puzzles: str
    """The theme of the puzzles that it ends in."""
    themes: tuple[str, ...] = ()
    """The coach's themes that lead here."""

    @property
    def worth(self) -> Phrase:
        if self.wins < 1.5:
            return Phrase("Now and then it wins you a game")
        return Phrase("About {wins} more wins in 100 games", wins=round(self.wins))
