"""The family cup: each month's standings among people.

A score is an average, so playing a lot earns nothing. It begins with some middling rounds, so one
lucky win earns little. `python -m tests.tools.cup_months` tries that out.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from statistics import fmean
from typing import NamedTuple

from game.match.race import places
from game.match.record import Player
from game.progress.parts import Part, Who, parts_of
from game.storage.profile import id_in
from game.storage.summary import Summary

WON, MIDDLE = 100, 50
"""Against one other person: for beating them, and if neither beats the other."""
ROUNDS_TO_BEGIN = 12


class Rank(NamedTuple):
    place: int
    person: str
    score: int
    rounds: int


Months = dict[date, list[Rank]]
"""By their first days, the latest first. Each has those who played in it, the best first."""


def months_of(results: Iterable[Summary], who: Who) -> Months:
    """Somebody who has been deleted keeps their place, so that no cup changes hands."""

    def anybody(player: Player) -> str | None:
        return who(player) or id_in(player)

    points = defaultdict[date, dict[str, list[float]]](dict)
    shared = (each for each in results if sum(not p.level for p in each.players) > 1)
    for part in parts_of(shared, anybody):
        people = [anybody(each) for each in part.summary.players]
        if rivals := [seat for seat in part.opponents if people[seat] not in (None, part.person)]:
            day = datetime.fromtimestamp(part.facts.ended, part.summary.when.tzinfo).date()
            points[day.replace(day=1)].setdefault(part.person, []).append(_points(part, rivals))
    return {month: _ranked(points[month]) for month in sorted(points, reverse=True)}


def champions(ranks: Iterable[Rank]) -> list[str]:
    return [each.person for each in ranks if each.place == 1]


def _points(part: Part, rivals: list[int]) -> float:
    """Only who won counts. The cards left would favour whoever began with fewer."""
    ahead = [seat for seat in rivals if seat not in part.summary.gave_up_round]
    winners = part.facts.winners if part.facts.finished else ahead
    points = fmean(MIDDLE + (WON - MIDDLE) * (part.won - (seat in winners)) for seat in rivals)
    return min(points, MIDDLE) if part.seat in part.facts.handed_over else points


def _ranked(points: dict[str, list[float]]) -> list[Rank]:
    scores = [round(fmean([MIDDLE] * ROUNDS_TO_BEGIN + each)) for each in points.values()]
    ranks = map(Rank, places(scores), points, scores, map(len, points.values()))
    return sorted(ranks, key=lambda each: each.place)
