"""Whether a slip has become rarer, by more than chance would make it seem."""

from collections.abc import Sequence
from math import sqrt
from typing import Literal, NamedTuple

FEWEST_ROUNDS, _FEWEST_SLIPS = 8, 8
_MOST_ROUNDS = 40
_SURE = 2
"""In standard errors."""

Tally = tuple[int, int]
"""A round's slips, and its decisions."""
Way = Literal["too few rounds", "too few slips", "better", "worse", "unclear"]


class Trend(NamedTuple):
    way: Way
    rounds: int
    earlier: float = 0
    lately: float = 0
    """The slips for each decision, in the first and the second half of those rounds."""


def trend_of(oldest_first: Sequence[Tally]) -> Trend:
    rounds = [each for each in oldest_first if each[1]][-_MOST_ROUNDS:]
    if len(rounds) < FEWEST_ROUNDS:
        return Trend("too few rounds", len(rounds))
    if sum(slips for slips, _ in rounds) < _FEWEST_SLIPS:
        return Trend("too few slips", len(rounds))
    halves = rounds[: len(rounds) // 2], rounds[len(rounds) // 2 :]
    earlier, lately = map(_rate, halves)
    way: Way = "better" if lately < earlier else "worse"
    if abs(lately - earlier) <= _SURE * sqrt(sum(_variance(h, _rate(rounds)) for h in halves)):
        way = "unclear"
    return Trend(way, len(rounds), earlier, lately)


def _rate(rounds: Sequence[Tally]) -> float:
    slips, decisions = map(sum, zip(*rounds, strict=True))
    return slips / decisions


def _variance(rounds: Sequence[Tally], usual: float) -> float:
    """Slips come in bunches, so it is measured between rounds; but it is never below chance's."""
    rate, total, count = _rate(rounds), sum(decisions for _, decisions in rounds), len(rounds)
    between = sum((slips - rate * decisions) ** 2 for slips, decisions in rounds)
    return max(between * count / (count - 1) / total**2, usual / total)
