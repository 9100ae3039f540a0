"""Everything that the product refuses, each with a reason that a player can read."""

from game.rules.phrase import Phrase
from game.rules.places import Card, Place


class Refusal(Exception):
    """Bad input of any kind. Commands print it and exit with status 2; the window shows it."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedMove(Refusal):
    """The text is not a move of this game."""

    def __init__(self, text: str) -> None:
        super().__init__(Phrase("{text} is not a move of this game", text=repr(text[:24])))


class IllegalMove(Refusal):
    """A move of this game, but not in this position."""

    def __init__(self, reason: Phrase, points_at: tuple[Place, Card] | None = None) -> None:
        super().__init__(reason)
        self.points_at = points_at
        """If a rule demands that a card be played or kept: where it lies, and which it is."""
