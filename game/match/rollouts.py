"""A deep look at one decision: each line is played on many times, and its results are tallied."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from game.match.analysis import Line
from game.rules.protocol import Move

Z95 = 1.959964
BATCH = 32
"""Rollouts are made so many at a time, in any process, and are tallied in order."""
USUAL_ERROR = 0.03
_LEAST = 4 * BATCH
_UNSEEN = 1.5
"""An outcome that has not come in n tries may still come so many times in n."""
_LEAST_CHANCE = 1e-4

Values = list[list[float]]
"""For each line, the result of each rollout."""


def spread_of(values: Sequence[float]) -> float:
    """The variance, from neighbours: a batch may go through the possible cards in order, and then
    the luck of that card is no part of its error."""
    return fmean((a - b) ** 2 for a, b in pairwise(values)) / 2 if values[1:] else 0.25


def short_of_certain(chance: float) -> float:
    return min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE)


class Rolled(Struct, frozen=True):
    rollouts: int
    lines: tuple[Line, ...]

    @property
    def best(self) -> Line:
        return max(self.lines, key=lambda each: each.chance)

    def equals_the_best(self, line: Line) -> bool:
        return self.best.chance - line.chance <= max(self.best.error, line.error)

    def progress(self, wanted_error: float) -> float:
        """1 once every error is that small."""
        worst = max(each.error for each in self.lines)
        return min(self.rollouts / _LEAST, (wanted_error / worst) ** 2, 1) if worst else 1


class Tally:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._batches: list[Values] = []
        self.open_lines: list[tuple[Move, ...]] = [e.moves for e in lines if not e.is_certain]
        """Those to be rolled out."""

    def add(self, batch: Values) -> None:
        self._batches.append(batch)

    @property
    def rolled(self) -> Rolled:
        count = sum(len(batch[0]) for batch in self._batches)
        return Rolled(count, tuple(self._rolled(line, count) for line in self._lines))

    def _rolled(self, line: Line, count: int) -> Line:
        if line.is_certain:
            return line
        batches = [batch[self.open_lines.index(line.moves)] for batch in self._batches]
        error = Z95 * sqrt(sum(len(each) * spread_of(each) for each in batches)) / count
        chance = short_of_certain(sum(map(sum, batches)) / count)
        return replace(line, chance=chance, error=min(max(error, _UNSEEN / count), 1))
