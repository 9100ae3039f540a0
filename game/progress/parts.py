"""The stored rounds in the order in which they ended, and each person's part in them."""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from game.match.facts import RoundFacts
from game.match.record import Player
from game.storage.summary import Summary
from game.storage.worker import paced

Who = Callable[[Player], str | None]


class Event(NamedTuple):
    """The end of a round, or the moment at which one seat forfeited it."""

    summary: Summary
    round: int
    forfeit: int | None = None

    @property
    def facts(self) -> RoundFacts:
        return self.summary.facts[self.round]


class Part(NamedTuple):
    person: str
    summary: Summary
    round: int
    seat: int

    @property
    def facts(self) -> RoundFacts:
        return self.summary.facts[self.round]

    @property
    def won(self) -> bool:
        return self.seat in self.facts.winners

    @property
    def unaided(self) -> bool:
        return self.summary.unaided(self.facts, self.seat)

    @property
    def opponents(self) -> list[int]:
        return opponents_of(self.summary, self.seat)

    @property
    def lead(self) -> int:
        """How many more cards the nearest opponent had left, if the round was won."""
        left = self.facts.left
        return min(left[other] for other in self.opponents) - left[self.seat] if self.won else 0

    def is_in(self, game_id: str, round_index: int) -> bool:
        return (self.summary.id, self.round) == (game_id, round_index)


def people_in(summary: Summary, who: Who) -> dict[str, int]:
    """Their seats. After a merge somebody may have had two, and keeps the first."""
    seats: dict[str, int] = {}
    for seat, player in enumerate(summary.players):
        if person := who(player):
            seats.setdefault(person, seat)
    return seats


def opponents_of(summary: Summary, seat: int) -> list[int]:
    return [other for other in range(len(summary.players)) if other not in summary.side_of(seat)]


def events_in(results: Iterable[Summary]) -> Iterator[Event]:
    """Oldest first. A round ends when it is finished or given up, and counts once."""
    timed = []
    for summary in results:
        for index, facts in enumerate(summary.facts):
            if facts.repeated:
                continue
            for seat, time in zip(facts.forfeited, facts.forfeited_at, strict=False):
                if seat in (facts.rated or ()):
                    timed.append((time, Event(summary, index, seat)))
            if facts.finished or summary.withdrawn:
                timed.append((facts.ended, Event(summary, index)))
    return (event for _, event in paced(sorted(timed, key=itemgetter(0))))


def parts_of(results: Iterable[Summary], who: Who) -> Iterator[Part]:
    """In finished rounds, and in those that were given up."""
    for summary, index, forfeit in events_in(results):
        for person, seat in people_in(summary, who).items() if forfeit is None else ():
            if summary.facts[index].finished or seat in summary.gave_up_round:
                yield Part(person, summary, index, seat)
