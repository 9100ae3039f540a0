"""A person's habits in one game, from the notes that reviews leave of their rounds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from game.match.analysis import Review
from game.match.levels import Level
from game.match.marks import is_slip, played_like
from game.match.match import Match
from game.progress.parts import Part, parts_of
from game.progress.trend import Trend, trend_of
from game.storage.skill import JUDGE, skill_in
from game.storage.store import Store
from game.storage.summary import SeatSkill, Slip, Summary

EXAMPLES = 3
_ROUNDS_FOR_LIKENESS = 10
_DIGITS = 4


class Example(NamedTuple):
    part: Part
    slip: Slip


class Habit(NamedTuple):
    theme: str
    cost: float
    """In shares of a win, for each round."""
    times: int
    trend: Trend
    examples: tuple[Example, ...]


class Portrait(NamedTuple):
    reviewed: int
    unreviewed: list[Part]
    """Newest first."""
    habits: list[Habit]
    """Costliest first."""
    compared: int
    """The rounds that `like` comes from."""
    like: Level | None


class _Noted(NamedTuple):
    part: Part
    decisions: int
    skill: SeatSkill

    def costs(self, theme: str) -> list[float]:
        return [slip.cost for slip in self.skill.slips if slip.theme == theme]


def note(store: Store, match: Match, index: int, review: Review, seats: Iterable[int]) -> None:
    """Keeps a finished review's figures and, for these seats, what their habits are made of."""
    found: list[SeatSkill | None] = [None] * len(review.seats)
    for seat in seats:
        slips = tuple(
            Slip(each.step, each.theme, round(each.cost, _DIGITS), tuple(map(str, each.best.moves)))
            for each in review.decisions
            if each.seat == seat and each.theme and is_slip(each)
        )
        likeness = tuple(round(each, 1) for each in review.seats[seat].likeness)
        found[seat] = SeatSkill(JUDGE, likeness, slips)
    given_away = [each.given_away for each in review.seats]
    store.note_skill(
        match,
        index,
        given_away,
        [each.decisions for each in review.seats],
        found if any(found) else (),
    )


def portrait_of(store: Store, games: Sequence[Summary], person: str, game: str) -> Portrait:
    noted, unreviewed = [], []
    for part in parts_of((each for each in games if each.game == game), store.people.who):
        if part.person != person or not part.facts.finished or part.seat in part.facts.handed_over:
            continue
        skill = skill_in(store.skill, part.summary, part.round)
        if skill and (own := skill.of_seat(part.seat)) and own.judge >= JUDGE:
            noted.append(_Noted(part, skill.decisions[part.seat], own))
        elif not part.summary.withdrawn:
            unreviewed.append(part)
    # Help makes anybody look better, and more like the coach.
    unaided = [each for each in noted if each.part.unaided]
    fits = [each.skill.likeness for each in unaided or noted if each.skill.likeness]
    fits = fits[-_ROUNDS_FOR_LIKENESS:]
    habits = sorted(_habits(noted, unaided), key=lambda each: -each.cost)
    return Portrait(len(noted), unreviewed[::-1], habits, len(fits), played_like(fits))


def _habits(noted: Sequence[_Noted], unaided: Sequence[_Noted]) -> Iterable[Habit]:
    by_theme = defaultdict[str, list[Example]](list)
    for each in reversed(noted):
        for slip in each.skill.slips:
            by_theme[slip.theme].append(Example(each.part, slip))
    for theme, found in by_theme.items():
        rounds = [(len(each.costs(theme)), each.decisions) for each in unaided]
        # A rival may hand a win back, but no round can be lost twice.
        cost = fmean(min(sum(each.costs(theme)), 1) for each in noted)
        yield Habit(theme, cost, len(found), trend_of(rounds), _examples(found))


def _examples(newest_first: Sequence[Example]) -> tuple[Example, ...]:
    """The costliest of the latest few, so that an old blunder does not stay for ever."""
    latest = [each for each in newest_first if not each.part.summary.withdrawn][: 4 * EXAMPLES]
    return tuple(sorted(latest, key=lambda each: -each.slip.cost)[:EXAMPLES])
