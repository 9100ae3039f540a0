"""What each person made of each deal of the day, and their streaks.

A game belongs to the day that its deal number spells, so no clock or time zone can move it.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from game.match import rematch
from game.match.record import Player
from game.storage.stand_ins import Ending
from game.storage.summary import Summary


class Entry(NamedTuple):
    """One person's day."""

    game: Summary
    """Their first try. If that was given up, the next."""
    ending: Ending | None
    """None until it is finished."""
    late: bool
    unaided: bool
    """A second try never is."""
    to_continue: str | None
    """The id of an unfinished try."""

    @property
    def given_up(self) -> bool:
        return _given_up(self.game)

    @property
    def waiting(self) -> bool:
        return not self.ending and not self.given_up

    @property
    def won_alone(self) -> bool:
        return self.unaided and self.ending is not None and self.ending.won


Diary = Mapping[date, Entry]


class Streak(NamedTuple):
    now: int
    best: int


def diaries(
    games: Sequence[Summary], who: Callable[[Player], str | None], game: str
) -> dict[str, Diary]:
    """By person. A guest has none."""
    tries: dict[str, dict[date, list[Summary]]] = defaultdict(lambda: defaultdict(list))
    for each in games:
        day = rematch.day_of(each.daily) if each.daily and each.game == game else None
        if day and (person := who(each.players[0])):
            tries[person][day].append(each)
    return {
        person: {day: _entry(day, games) for day, games in days.items()}
        for person, days in tries.items()
    }


def _entry(day: date, tries: list[Summary]) -> Entry:
    # Every later try is practice, which tells the first even if the clock was put back.
    tries = sorted(tries, key=lambda each: (not each.facts[0].unaided, each.started or "", each.id))
    shown = next((each for each in tries if not _given_up(each)), tries[0])
    unfinished = (each.id for each in tries if not each.winners and not each.withdrawn)
    return Entry(
        game=shown,
        ending=Ending.of(shown.facts[0]) if shown.winners else None,
        late=all(rematch.day_begun(each.started) != day for each in tries),
        unaided=shown is tries[0] and not shown.assisted,
        to_continue=next(unfinished, None),
    )


def _given_up(game: Summary) -> bool:
    return game.withdrawn and not game.winners


def days_in_a_row(diary: Diary, today: date) -> Streak:
    """Days that were played to the end, sooner or later."""
    played = {day for day, entry in diary.items() if entry.ending}
    return _streak(diary, today, played, {day for day, entry in diary.items() if entry.waiting})


def wins_in_a_row(diary: Diary, today: date) -> Streak:
    """Days that were won at the first try, without help."""
    won = {day for day, entry in diary.items() if entry.won_alone}
    winnable = {day for day, entry in diary.items() if entry.waiting and entry.unaided}
    return _streak(diary, today, won, winnable)


def _streak(diary: Diary, today: date, days: set[date], open_days: set[date]) -> Streak:
    """A day whose game may yet count keeps a streak alive, but joins nothing to it."""
    counted, waiting = set(map(date.toordinal, days)), set(map(date.toordinal, open_days))
    # Until today's deal is played, yesterday's streak goes on. So does one that a clock put
    # back has left in the future.
    reach = today.toordinal() - (today not in diary)
    alive = next((run for run in _runs(counted | waiting) if run[-1] >= reach), [])
    return Streak(_longest(counted.intersection(alive)), _longest(counted))


def _runs(days: set[int]) -> list[list[int]]:
    groups = groupby(enumerate(sorted(days)), lambda pair: pair[1] - pair[0])
    return [[day for _, day in group] for _, group in groups]


def _longest(days: set[int]) -> int:
    return max(map(len, _runs(days)), default=0)
