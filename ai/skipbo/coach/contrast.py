"""Two lines side by side, and the things that may be what separates them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from ai.coach.evaluator import Cause, Names
from ai.coach.wording import how_often
from ai.skipbo.coach import figures
from ai.skipbo.coach.remains import NUMBERS, Build, Remains, own_seats, worth
from ai.skipbo.situation import STOCK_TOP
from game.rules.phrase import Phrase
from game.rules.skipbo.model import WILD, SkipBoView

Pair = tuple[Remains, Remains]
"""The better line, then the worse."""
_WORTH_ADDING = 0.15
"""A reason that stands without a figure is made longer only for so large a difference."""


def mean_gap(pairs: Sequence[Pair]) -> float:
    return fmean(worth(better) - worth(worse) for better, worse in pairs)


class Suspect(NamedTuple):
    """Something in which the lines differ."""

    without: Sequence[Pair]
    """Both lines with it taken out of the position, in one way or in several to be averaged."""
    words: Callable[[], Cause | None]
    """Asked only once it is found to be the cause. None if nothing true can be said."""
    aside: Phrase | None = None
    """Names it even then."""

    @property
    def gap_left(self) -> float:
        return mean_gap(self.without)


@dataclass(frozen=True)
class Contrast:
    view: SkipBoView
    names: Names
    better: Remains
    worse: Remains

    @property
    def gap(self) -> float:
        return worth(self.better) - worth(self.worse)

    @property
    def only_better(self) -> list[Build]:
        """The builds to numbers that the other line does not build."""
        return _surplus(self.better.builds, self.worse.builds)

    @property
    def only_worse(self) -> list[Build]:
        return _surplus(self.worse.builds, self.better.builds)

    def both(self, change: Callable[[Remains], Remains]) -> Pair:
        return change(self.better), change(self.worse)

    def with_any_stock_card(self, place: int) -> list[Pair]:
        """A stock card is taken out by letting it be each of the numbers in turn."""
        at = STOCK_TOP + place
        return [(self.better.having(at, n), self.worse.having(at, n)) for n in NUMBERS]

    def with_outlook(self, reason: Phrase, drawback: Phrase, theme: str) -> Cause:
        """Adds how much more often the better line leads on to a stock card, if it does."""
        better, worse = self.better, self.worse
        if (better.stock_played, better.refilled) != (worse.stock_played, worse.refilled):
            return Cause(reason, drawback, theme)
        more, less = (figures.mover_reaches(self.view, each) for each in (better, worse))
        if more - less < _WORTH_ADDING or not clearly_more(more, less):
            return Cause(reason, drawback, theme)
        often, seldom = how_often(more), how_often(less)
        if better.stock_played is None:
            reason = Phrase(
                "{reason}. With these piles you reach a stock card {often}, instead of {seldom}",
                reason=reason,
                often=often,
                seldom=seldom,
            )
        else:
            reason = Phrase(
                "{reason}. You then reach the next stock card {often}, instead of {seldom}",
                reason=reason,
                often=often,
                seldom=seldom,
            )
        return Cause(reason, drawback, theme)

    def own_stock(self, place: int) -> int | None:
        return self.view.players[own_seats(self.view)[place]].stock_top


def clearly_more(more: float, less: float) -> bool:
    return more - less >= 0.07 and how_often(more) != how_often(less)


def _surplus(builds: Sequence[Build], others: Sequence[Build]) -> list[Build]:
    unmatched = list(builds)
    spare = Counter(others) - Counter(builds)
    for build in (Counter(others) & Counter(builds)).elements():
        unmatched.remove(build)
    for other in spare.elements():  # the same number from another place, or with a wild
        if same := [build for build in unmatched if build.number == other.number]:
            unmatched.remove(same[0])
    return unmatched


def the(card: int) -> Phrase:
    """For use as an object: the German is in the accusative."""
    return Phrase("the wild") if card == WILD else Phrase("the {number}", number=card)


def listed(builds: Sequence[Build]) -> Phrase:
    """Also an object."""
    words = [
        Phrase("the wild as {number}", number=each.number) if each.card == WILD else the(each.card)
        for each in builds
    ]
    if len(words) > 3:
        first, last = builds[0].number, builds[-1].number
        if [each.number for each in builds] == [
            (first + n - 1) % 12 + 1 for n in range(len(words))
        ]:
            return Phrase("the cards from {first} to {last}", first=first, last=last)
        return Phrase("{count} cards ({card} first)", count=len(words), card=words[0])
    if len(words) == 3:
        return Phrase(
            "{first}, {second} and {last}", first=words[0], second=words[1], last=words[2]
        )
    return Phrase("{first} and {last}", first=words[0], last=words[1]) if words[1:] else words[0]
