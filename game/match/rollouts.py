"""A deep look at one decision: each line is played on many times, and its results are tallied."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from game.rules.protocol import Move

Z95 = 1.959964
BATCH = 32
"""Rollouts are made so many at a time, in any process, and are tallied in order."""
USUAL_ERROR = 0.03
_LEAST = 4 * BATCH
_UNSEEN = 1.5
"""An outcome that has not come in n tries may still come so many times in n."""

Values = list[list[float]]
"""For each line, the result of each rollout."""


class RolledLine(Struct, frozen=True):
    moves: tuple[Move, ...]
    chance: float
    error: float
    """Half of a 95% interval. It is 0 where open cards decide."""
    played: bool

    def equals(self, other: "RolledLine") -> bool:
        return abs(self.chance - other.chance) <= max(self.error, other.error)


class Rolled(Struct, frozen=True):
    rollouts: int
    lines: tuple[RolledLine, ...]
    """Best first."""

    def progress(self, wanted_error: float) -> float:
        """1 once every error is that small."""
        worst = max(each.error for each in self.lines)
        return min(self.rollouts / _LEAST, (wanted_error / worst) ** 2, 1) if worst else 1


class Tally:
    def __init__(self, lines: Sequence[RolledLine]) -> None:
        """With the coach's own chances, of which it keeps those that have no error."""
        self._lines = lines
        self._values = {each.moves: list[float]() for each in lines if each.error}
        self._count = 0

    @property
    def open_lines(self) -> list[tuple[Move, ...]]:
        """Those to be rolled out."""
        return list(self._values)

    def add(self, batch: Values) -> None:
        for known, new in zip(self._values.values(), batch, strict=True):
            known += new
            self._count = len(known)

    @property
    def rolled(self) -> Rolled:
        lines = [self._rolled(each) if self._count and each.error else each for each in self._lines]
        return Rolled(self._count, tuple(sorted(lines, key=lambda each: -each.chance)))

    def _rolled(self, line: RolledLine) -> RolledLine:
        values, count = self._values[line.moves], self._count
        mean = sum(values) / count
        variance = sum((value - mean) ** 2 for value in values) / max(count - 1, 1)
        error = min(max(Z95 * sqrt(variance / count), _UNSEEN / count), 1)
        return RolledLine(line.moves, min(max(mean, 1e-4), 1 - 1e-4), error, line.played)
