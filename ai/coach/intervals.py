"""Means with their 95% intervals, for the benchmarks."""

import math
from collections.abc import Sequence

from game.match.rollouts import Z95

Ratio = tuple[float, float]
"""One game's total of something, and the number of cases that it is the total of."""


def mean_and_margin(games: Sequence[Ratio]) -> tuple[float, float]:
    """The mean over cases, and half its 95% interval. Only whole games count as independent."""
    cases = sum(count for _, count in games)
    mean = sum(total for total, _ in games) / cases
    squares = sum((total - mean * count) ** 2 for total, count in games)
    return mean, Z95 * math.sqrt(squares * len(games) / max(len(games) - 1, 1)) / cases


def percent(games: Sequence[Ratio], digits: int) -> str:
    mean, margin = mean_and_margin(games)
    return f"{100 * mean:.{digits}f} ± {100 * margin:.{digits}f}%"
