"""What the coach has to say. The coach fills these in; the window and `twelves review` show them.

Chances, costs and luck are shares of a win, from 0 to 1.
"""

from msgspec import Struct

from game.rules.phrase import Phrase
from game.rules.protocol import Move


class Hint(Struct, frozen=True):
    moves: tuple[Move, ...]
    """Legal one after the other, and ending no later than the next card revealed."""
    reason: Phrase


class Decision(Struct, frozen=True):
    """One seat's moves from one revealed card to the next, or to the end of its turn."""

    step: int
    """The index of its first move in the round."""
    seat: int
    played: tuple[Move, ...]
    better: Hint
    cost: float
    mistake: bool
    """False if the cost is within the evaluator's noise."""


class SeatReport(Struct, frozen=True):
    luck: float
    """What the cards gave, against expectation; negative is unlucky."""
    given_away: float
    """What the seat's choices cost in all, against the expert's."""
    decisions: int
    verdict: Phrase


class Review(Struct, frozen=True):
    progress: float
    """1.0 when finished."""
    chances: tuple[tuple[float, ...], ...]
    """For each position analysed so far (0 is before the first move), each side's chance."""
    seats: tuple[SeatReport, ...]
    mistakes: tuple[Decision, ...]
    """Costliest first; at most three for each seat."""
