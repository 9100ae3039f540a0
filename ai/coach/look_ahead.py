"""Mends a first glance by playing the others' replies over sampled cards.

The samples are noisy, and the glance is biased. Each counts by how little it is expected to be off.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from ai.coach.evaluator import Choice, Moves, difference
from game.match.rollouts import Z95, Values, short_of_certain, spread_of

Trials = Callable[[Sequence[Moves], Sequence[str]], Values]
"""For each line, its value with each seed's cards."""

_USUAL_SPREAD, _AS_SAMPLES = 5.0, 4
"""A few samples may all miss a rare reply. So they are joined by so many of so many doubts."""


class Doubt(NamedTuple):
    size: float
    """By how much the first glance usually misjudges such a line, in shares of a win."""
    samples: int
    """How many it is worth."""


class Shift(NamedTuple):
    amount: float = 0.0
    error: float = 0.0
    """Of the gap to the first glance's best line, at 95%."""

    def of(self, choice: Choice) -> Choice:
        """A certainty stays as it is, and no estimate becomes one."""
        if choice.chance in (0, 1) or self == Shift():
            return choice
        chance = short_of_certain(choice.chance + self.amount)
        return choice._replace(chance=chance, error=self.error)


class LookAhead:
    def __init__(self, trials: Trials, first: Choice, doubt: Callable[[Choice], Doubt]) -> None:
        """The doubt about `first` is of its own chance; about another line, of the gap to it."""
        self._trials, self._first, self._doubt = trials, first, doubt
        self._misses: dict[tuple[Moves, int], list[float]] = {}

    def shifts(self, choices: Sequence[Choice]) -> list[Shift]:
        """Each depends on its own line alone, whatever else is asked for."""
        first = self._first
        doubts = {each: self._doubt(each) for each in (first, *choices)}
        self._sample(doubts)

        def misses(choice: Choice, count: int) -> list[float]:
            return self._misses.get((choice.moves, count), [])

        common = _believed(misses(first, doubts[first].samples), doubts[first].size).amount

        def shift(choice: Choice) -> Shift:
            if choice == first:
                return Shift(common)
            size, count = doubts[choice]
            gap = _believed(difference(misses(choice, count), misses(first, count)), size)
            return gap._replace(amount=common + gap.amount)

        return list(map(shift, choices))

    def _sample(self, doubts: dict[Choice, Doubt]) -> None:
        wanted: dict[int, dict[Moves, float]] = defaultdict(dict)
        for choice, (_, count) in doubts.items():
            for each in (self._first, choice):
                if count and (each.moves, count) not in self._misses:
                    wanted[count][each.moves] = each.chance
        for count, lines in wanted.items():
            found = self._trials(list(lines), [f"ahead/{number}" for number in range(count)])
            for (moves, chance), values in zip(lines.items(), found, strict=True):
                self._misses[moves, count] = [value - chance for value in values]


def _believed(misses: Sequence[float], doubt: float) -> Shift:
    if not (count := len(misses)):
        return Shift(0.0, Z95 * doubt)
    spread = count * spread_of(misses) + _AS_SAMPLES * (_USUAL_SPREAD * doubt) ** 2
    noise = spread / (count + _AS_SAMPLES) / count
    weight = doubt**2 / (doubt**2 + noise)
    return Shift(weight * fmean(misses), Z95 * sqrt(weight * noise))
