"""Each person's results by opponent, and their skill over time."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from game.match.levels import LADDER
from game.progress.parts import Who, opponents_of, people_in
from game.storage.summary import Summary


class Row(Struct):
    level: str | None
    """The strongest opposing computer, or None against people. A game with both is in two rows."""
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
    skill = defaultdict[tuple[str, str], list[tuple[float, float]]](list)
    for summary in results:
        for person, seat in people_in(summary, who).items():
            key = person, summary.game
            skill[key] += [
                (facts.ended, each.given_away[seat] / each.decisions[seat])
                for each in summary.skill
                if each.decisions[seat]
                and summary.unaided(facts := summary.facts[each.round], seat)
            ]
            if summary.winners or seat in summary.gave_up_game:
                helped = summary.helped(seat)
                for rank in _opponents_met(summary, seat):
                    fresh = Row(LADDER[rank] if rank >= 0 else None, helped)
                    _count(rows[key].setdefault((helped, rank), fresh), summary, seat)
    return {
        key: Statistics(
            [rows[key][each] for each in sorted(rows[key])],
            [loss for _, loss in sorted(skill[key], key=lambda each: each[0])],
        )
        for key in skill
    }


def _opponents_met(summary: Summary, seat: int) -> set[int]:
    """The strongest computer as an index into LADDER, and -1 if a person was among them."""
    levels = [summary.players[other].level for other in opponents_of(summary, seat)]
    ranks = [LADDER.index(level) if level else -1 for level in levels]
    return {max(ranks)} | ({-1} & set(ranks))


def _count(row: Row, summary: Summary, seat: int) -> None:
    won = seat in summary.winners
    row.played += 1
    row.wins += won
    row.streak = row.streak + 1 if won else 0
    row.best_streak = max(row.best_streak, row.streak)
    row.points += summary.scores[seat]
