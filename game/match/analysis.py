"""What the coach has to say. The coach fills these in; the window and `twelves review` show them.

Chances, costs and luck are shares of a win, from 0 to 1. Nudges and reasons speak to the seat that
moves, and use only what it could see. No sentence has a closing full stop.
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.phrase import Phrase
from game.rules.protocol import Move

NO_THEME = ""
"""A theme is a short, stable key for a kind of cause. A close or unexplained choice has none."""

_MISTAKES_NAMED = 3


class Line(Struct, frozen=True):
    moves: tuple[Move, ...]
    """Legal one after the other, up to the next card revealed or the end of the turn."""
    chance: float
    reason: Phrase
    """What the best line gains over the others; of another line, what it loses against the best."""
    theme: str = NO_THEME
    played: bool = False
    error: float = 0.0
    """Half of the chance's 95% interval, once the line has been rolled out."""

    @property
    def is_certain(self) -> bool:
        return self.chance in (0, 1)


class Hint(Struct, frozen=True):
    nudge: Phrase
    """For a child. It names the card of the best line's first move."""
    lines: tuple[Line, ...]
    """One to three distinct choices, best first."""

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.lines[0].moves

    @property
    def reason(self) -> Phrase:
        return self.lines[0].reason


class Decision(Struct, frozen=True):
    """One seat's moves from one revealed card to the next, or to the end of its turn."""

    step: int
    """The index of its first move in the round."""
    seat: int
    played: tuple[Move, ...]
    cost: float
    mistake: bool
    """False if the cost is within the evaluator's noise."""
    reason: Phrase
    """What the best line gains over the one played or, if it was played, over the others."""
    theme: str
    lines: tuple[Line, ...]
    """One to three distinct choices, best first."""
    rank: int | None
    """Which of the lines comes to the same as the one played, if any does."""
    error: float = 0.0
    """How far the cost may be off. It is 0 where open cards decide."""
    leaves_the_obvious: bool = False
    """It passes up what the hint takes as a matter of course, such as a stock card."""
    drawback: Phrase | None = None
    """What the line played loses against the best, unless it is the best."""

    @property
    def best(self) -> Line:
        return self.lines[0]

    @property
    def chance(self) -> float:
        """After the line played."""
        return self.best.chance - self.cost

    @property
    def own_line(self) -> Line:
        return Line(self.played, self.chance, self.drawback or self.reason, self.theme, True)

    @property
    def beside_the_best(self) -> Hint:
        return Hint(self.reason, (replace(self.best, reason=self.reason), self.own_line))

    @property
    def all_lines(self) -> tuple[Line, ...]:
        """With the one played, which takes the place of one that comes to the same."""
        lines = dict(enumerate(self.lines))
        lines[len(lines) if self.rank is None else self.rank] = self.own_line
        return tuple(sorted(lines.values(), key=lambda each: -each.chance))


class Swing(Struct, frozen=True):
    """A large change in the chances from the start of a decision to its end, and its main cause."""

    step: int
    end: int
    """The positions before and after, which index `Review.chances`."""
    side: int
    """The side that gained most."""
    kind: Literal["choice", "draw", "hidden"]
    """A choice, a card drawn or turned up, or a card that the mover could not see."""
    text: Phrase
    """In the third person. It may name a card in anybody's hand."""
    veiled: Phrase
    """The same without naming a card in a hand."""


class Habit(Struct, frozen=True):
    """The decisions of one theme that cost a seat something."""

    theme: str
    advice: Phrase
    cost: float
    steps: tuple[int, ...]
    """Costliest first."""


class SeatReport(Struct, frozen=True):
    luck: float
    """What the cards gave, against expectation; negative is unlucky."""
    given_away: float
    """The sum of the costs of the seat's decisions."""
    decisions: int
    verdict: Phrase
    accuracy: float | None
    """From 0 to 1, where the expert has 1. None before the first decision."""
    habit: Habit | None
    """The costliest, if it is worth mending."""
    turning_point: Swing | None
    """The largest swing towards the way that the round ended for this seat."""
    likeness: tuple[float, ...] = ()
    """For each level, how well its play fits this seat's. Rounds add up. Empty until known."""


class Review(Struct, frozen=True):
    """It fills in: first the chances and the decisions, and then the luck and the swings."""

    progress: float = 0.0
    """1.0 when finished."""
    chances: tuple[tuple[float, ...], ...] = ()
    """For each position analysed so far (0 is before the first move), each side's chance."""
    decisions: tuple[Decision, ...] = ()
    """Every seat's, in order. Moves that left no choice are no decision."""
    swings: tuple[Swing, ...] = ()
    seats: tuple[SeatReport, ...] = ()

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        """Each seat's three costliest, costliest first. Of equal ones the latest comes first: it
        is the one that was not made good."""
        named: list[Decision] = []
        for each in sorted(self.decisions, key=lambda each: (-each.cost, -each.step)):
            if each.mistake and sum(other.seat == each.seat for other in named) < _MISTAKES_NAMED:
                named.append(each)
        return tuple(named)

    def since(self, earlier: "Review") -> "Review":
        """Only what is new, so that little has to cross a pipe. `joined` undoes it."""
        return replace(
            self,
            chances=self.chances[len(earlier.chances) :],
            decisions=self.decisions[len(earlier.decisions) :],
            swings=self.swings[len(earlier.swings) :],
        )

    def joined(self, news: "Review") -> "Review":
        return replace(
            news,
            chances=self.chances + news.chances,
            decisions=self.decisions + news.decisions,
            swings=self.swings + news.swings,
        )
