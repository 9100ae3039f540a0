"""Each person's results by opponent, and their skill over time."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from game.match.levels import LADDER
from game.progress.parts import Who, opponents_of, people_in
from game.storage.summary import Summary


class Row(Struct):
    level: str | None
    """The strongest opposing computer, or None against people only."""
    assisted: bool
    played: int = 0
    wins: int = 0
    streak: int = 0
    """Wins in succession, up to the latest match."""
    best_streak: int = 0
    points: int = 0


class Statistics(Struct, frozen=True):
    rows: list[Row] = []
    """Unassisted matches first; within those, people and then the levels from the weakest."""
    skill: list[float] = []
    """The chance given away per decision in each reviewed, unassisted round, oldest first."""


def statistics(results: Iterable[Summary], who: Who) -> dict[tuple[str, str], Statistics]:
    """By person and game. Unfinished matches add to `skill` only, unless they were given up."""
    rows = defaultdict[tuple[str, str], dict[tuple[bool, int], Row]](dict)
    skill = defaultdict[tuple[str, str], list[float]](list)
    for summary in results:
        for person, seat in people_in(summary, who).items():
            key = person, summary.game
            reviewed = (each for each in summary.skill if each.decisions[seat] > 0)
            skill[key] += [each.given_away[seat] / each.decisions[seat] for each in reviewed]
            if summary.winners or seat in summary.gave_up_game:
                rank = _strongest_opponent(summary, seat)
                fresh = Row(LADDER[rank] if rank >= 0 else None, summary.assisted)
                _count(rows[key].setdefault((summary.assisted, rank), fresh), summary, seat)
    return {key: Statistics([rows[key][k] for k in sorted(rows[key])], skill[key]) for key in skill}


def _strongest_opponent(summary: Summary, seat: int) -> int:
    """An index into LADDER, or -1 for people only."""
    levels = (summary.players[other].level for other in opponents_of(summary, seat))
    return max((LADDER.index(level) for level in levels if level), default=-1)


def _count(row: Row, summary: Summary, seat: int) -> None:
    won = seat in summary.winners
    row.played += 1
    row.wins += won
    row.streak = row.streak + 1 if won else 0
    row.best_streak = max(row.best_streak, row.streak)
    row.points += summary.scores[seat]
