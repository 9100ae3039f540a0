"""A named person's results, worked out from summaries."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from game.match.levels import LADDER
from game.match.record import plain_name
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
    rows: list[Row]
    """Unassisted matches first; within those, people and then the levels from the weakest."""
    skill: list[float]
    """The chance given away per decision in each reviewed, unassisted round, oldest first."""


def people(summaries: Iterable[Summary]) -> list[str]:
    """Everyone who is not a computer, those with the most matches first."""
    names = Counter(p.name for each in summaries for p in each.players if p.level is None)
    matches: Counter[str] = Counter()
    for name, count in names.items():
        matches[plain_name(name)] += count
    return sorted(matches, key=lambda name: (-matches[name], name))


def statistics(summaries: Iterable[Summary], name: str, game: str) -> Statistics:
    """Unfinished matches add to `skill` only."""
    rows: dict[tuple[bool, int], Row] = {}
    skill: list[float] = []
    wanted = plain_name(name)
    for summary in sorted(summaries, key=lambda each: each.when.timestamp()):
        seat = _seat_of(summary, wanted) if summary.game == game else None
        if seat is None:
            continue
        reviewed = (each for each in summary.skill if each.decisions[seat] > 0)
        skill += [each.given_away[seat] / each.decisions[seat] for each in reviewed]
        if summary.winners:
            rank = _strongest_opponent(summary, seat)
            fresh = Row(LADDER[rank] if rank >= 0 else None, summary.assisted)
            _count(rows.setdefault((summary.assisted, rank), fresh), summary, seat)
    return Statistics([rows[key] for key in sorted(rows)], skill)


def _seat_of(summary: Summary, name: str) -> int | None:
    for seat, player in enumerate(summary.players):
        if player.level is None and (player.name == name or plain_name(player.name) == name):
            return seat
    return None


def _strongest_opponent(summary: Summary, seat: int) -> int:
    """An index into LADDER, or -1 for people only."""
    own_side = next((side for side in summary.sides if seat in side), (seat,))
    levels = (p.level for other, p in enumerate(summary.players) if other not in own_side)
    return max((LADDER.index(level) for level in levels if level), default=-1)


def _count(row: Row, summary: Summary, seat: int) -> None:
    won = seat in summary.winners
    row.played += 1
    row.wins += won
    row.streak = row.streak + 1 if won else 0
    row.best_streak = max(row.best_streak, row.streak)
    row.points += summary.scores[seat]
