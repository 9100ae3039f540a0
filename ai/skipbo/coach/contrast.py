"""Two lines side by side, and the things that may be what separates them."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ai.coach.evaluator import Cause, Names
from ai.coach.wording import how_often
from ai.skipbo.coach import figures
from ai.skipbo.coach.remains import NUMBERS, Build, Remains, own_seats
from ai.skipbo.situation import STOCK_TOP
from game.rules.phrase import Phrase
from game.rules.skipbo.model import TOP, WILD, SkipBoView

Pair = tuple[Remains, Remains]
"""The better line, then the worse."""
_STAND_INS, _LONGEST_LIST = 3, 4
_WORTH_ADDING = 0.15
"""A reason that stands without a figure is made longer only for so large a difference."""


class Suspect(NamedTuple):
    """Something in which the lines differ."""

    without: Sequence[Pair]
    """Both lines with it taken out of the position, in one way or in several to be averaged."""
    words: Callable[[], Cause | None]
    """Asked only once it is found to be a cause. None if nothing true can be said."""
    aside: Callable[[], Cause | None] = lambda: None
    """Shorter words, to follow those for a larger cause."""
    is_in_reply: Callable[[], bool] = lambda: False
    """Whether what looking ahead adds to the gap may be put down to it."""
    least: float = 0.0
    """What open cards show it to cost, in log-odds, if the network sees less."""


@dataclass(frozen=True)
class Contrast:
    view: SkipBoView
    names: Names
    better: Remains
    worse: Remains

    @property
    def waits(self) -> bool:
        """The better line ends the turn, although the other plays a stock card."""
        return self.better.ends_turn and self.worse.stock_played is not None

    @property
    def next_seat(self) -> int:
        return (self.view.seat + 1) % len(self.view.players)

    @property
    def only_better(self) -> list[Build]:
        """The builds to numbers that the other line does not build."""
        return _surplus(self.better.builds, self.worse.builds)

    @property
    def only_worse(self) -> list[Build]:
        return _surplus(self.worse.builds, self.better.builds)

    def both(self, change: Callable[[Remains], Remains]) -> Pair:
        return change(self.better), change(self.worse)

    def extra(self, builds: Sequence[Build]) -> Phrase:
        """Words for some of `only_worse`."""
        return listed(builds, {build.number for build in self.better.builds})

    def with_idle_stock_card(self, place: int) -> list[Pair]:
        """A stock card is taken out by putting others in its place, to which both lines leave the
        piles equally close."""
        at = STOCK_TOP + place
        stock = self.better.table[at]

        def bearing(card: int) -> tuple[int, int, bool]:
            ways = (
                sorted((card - 1 - height) % TOP for height in each.heights)
                for each in (self.better, self.worse)
            )
            nearest, second, *_ = (abs(a - b) for a, b in zip(*ways, strict=True))
            return nearest, second, (card - stock) % _STAND_INS != 0

        cards = sorted((card for card in NUMBERS if card != stock), key=bearing)[:_STAND_INS]
        return [(self.better.having(at, n), self.worse.having(at, n)) for n in cards]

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


def runs(builds: Sequence[Build]) -> list[list[Build]]:
    """Those that lie on each other."""
    found, left = list[list[Build]](), list(builds)
    while left:
        numbers = [build.number for build in left]
        # A run begins where a number is built more often than the one below it.
        starts = (b for b in left if numbers.count(b.number) > numbers.count(b.number - 1 or TOP))
        build: Build | None = next(starts, left[0])
        found.append([])
        while build:
            left.remove(build)
            found[-1].append(build)
            following = build.number % TOP + 1
            build = next((each for each in left if each.number == following), None)
    return found


def listed(builds: Sequence[Build], built: Container[int] = ()) -> Phrase:
    """Also an object. A number that is `built` anyway is called the other one."""
    words, found = [], runs(builds)
    if len(found) == 2 and len({tuple((b.card, b.number) for b in run) for run in found}) == 1:
        return Phrase("{cards} twice", cards=listed(found[0]))
    for run in found:
        if len(builds) > 3 and len(run) > 2:
            first, last = run[0].number, run[-1].number
            words.append(
                Phrase("the other cards from {first} to {last}", first=first, last=last)
                if all(build.number in built for build in run)
                else Phrase("the cards from {first} to {last}", first=first, last=last)
            )
        else:
            words += (_one(build, built) for build in run)
    if len(words) > _LONGEST_LIST:
        return Phrase("{count} cards ({card} first)", count=len(builds), card=_one(builds[0]))
    while len(words) > 2:
        words[:2] = [Phrase("{first}, {second}", first=words[0], second=words[1])]
    return Phrase("{first} and {last}", first=words[0], last=words[1]) if words[1:] else words[0]


def _one(build: Build, built: Container[int] = ()) -> Phrase:
    if build.card == WILD:
        return Phrase("the wild as {number}", number=build.number)
    if build.number in built:
        return Phrase("the other {number}", number=build.number)
    return the(build.card)
