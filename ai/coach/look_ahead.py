"""Mends a first glance by playing the others' replies over sampled cards.

The samples are noisy, and the glance is biased. Each counts by how little it is expected to be off.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from ai.coach.evaluator import Choice, Moves
from game.match.rollouts import Z95

Trials = Callable[[Sequence[Moves]], Sequence[Sequence[float]]]
"""For each line, its value with each sample of cards. They are the same cards at every call."""

_USUAL_SPREAD, _AS_SAMPLES = 3.0, 4
"""A few samples may all miss a rare reply. So they are joined by so many of so many doubts."""
_LEAST_CHANCE = 1e-4


class Shift(NamedTuple):
    amount: float = 0.0
    error: float = 0.0
    """Of the gap to the first glance's best line, at 95%."""

    def of(self, choice: Choice) -> Choice:
        """A certainty stays as it is, and no estimate becomes one."""
        if choice.chance in (0, 1) or not self.amount:
            return choice
        chance = min(max(choice.chance + self.amount, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
        return choice._replace(chance=chance, error=self.error)


class LookAhead:
    def __init__(self, trials: Trials, first: Choice, doubt: Callable[[Choice], float]) -> None:
        """`doubt` is by how much the first glance usually misjudges a line against another."""
        self._trials, self._first, self._doubt = trials, first, doubt
        self._misses: dict[Moves, list[float]] = {}

    def shifts(self, choices: Sequence[Choice]) -> list[Shift]:
        """Each depends on its own line alone, whatever else is asked for."""
        new = {c.moves: c for c in (self._first, *choices) if c.moves not in self._misses}
        for each, values in zip(new.values(), self._trials(list(new)) if new else (), strict=True):
            self._misses[each.moves] = [value - each.chance for value in values]
        first, doubt = self._misses[self._first.moves], self._doubt(self._first)
        common, found = _believed(first, doubt).amount, []
        for each in choices:
            gaps = [a - b for a, b in zip(self._misses[each.moves], first, strict=True)]
            gap = _believed(gaps, max(doubt, self._doubt(each)))
            found.append(gap._replace(amount=common + gap.amount))
        return found


def _believed(misses: Sequence[float], doubt: float) -> Shift:
    count = len(misses)
    spread = count * pvariance(misses) + _AS_SAMPLES * (_USUAL_SPREAD * doubt) ** 2
    noise = spread / (count + _AS_SAMPLES) / count
    weight = doubt**2 / (doubt**2 + noise)
    return Shift(weight * fmean(misses), Z95 * sqrt(weight * noise))
