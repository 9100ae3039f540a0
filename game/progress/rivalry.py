"""Who has beaten whom: a game's winners have each beaten everybody else at its table."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import product
from typing import NamedTuple

from game.match.levels import LADDER
from game.progress.parts import Who, people_in
from game.storage.summary import Summary


class Rivalry(NamedTuple):
    person: str
    rival: str
    """A person, or a computer's level."""
    ever: tuple[int, int]
    """The person's wins, and the rival's."""
    this_month: tuple[int, int]

    def turned(self) -> "Rivalry":
        return Rivalry(self.rival, self.person, self.ever[::-1], self.this_month[::-1])


def rivalries(results: Iterable[Summary], who: Who, today: date) -> list[Rivalry]:
    """Those among people first, with the leader named first. Then the most played first."""
    ever, month = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for summary in results:
        if summary.winners:
            pairs = _beaten(summary, who)
            ever.update(pairs)
            if (summary.when.year, summary.when.month) == (today.year, today.month):
                month.update(pairs)
    found = []
    for pair in dict.fromkeys(map(frozenset, ever)):
        a, b = sorted(pair, key=lambda each: (each in LADDER, each))
        rivalry = Rivalry(a, b, (ever[a, b], ever[b, a]), (month[a, b], month[b, a]))
        found.append(rivalry.turned() if b not in LADDER and ever[b, a] > ever[a, b] else rivalry)
    return sorted(found, key=lambda each: (each.rival in LADDER, -sum(each.ever)))


def seen_by(person: str, found: Iterable[Rivalry]) -> list[Rivalry]:
    own = (each for each in found if person in (each.person, each.rival))
    return [each if each.person == person else each.turned() for each in own]


def _beaten(summary: Summary, who: Who) -> list[tuple[str, str]]:
    seats = {seat: person for person, seat in people_in(summary, who).items()}
    seats |= {seat: each.level for seat, each in enumerate(summary.players) if each.level}
    winners = dict.fromkeys(name for seat, name in seats.items() if seat in summary.winners)
    losers = dict.fromkeys(name for seat, name in seats.items() if seat not in summary.winners)
    return [(a, b) for a, b in product(winners, losers) if a not in LADDER or b not in LADDER]
