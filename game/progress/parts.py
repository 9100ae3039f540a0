"""Each person's part in each stored round: what records and badges are earned by."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.match.facts import RoundFacts
from game.match.record import Player
from game.storage.summary import Summary

Who = Callable[[Player], str | None]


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
    def opponents(self) -> list[int]:
        return opponents_of(self.summary, self.seat)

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
    own = next((side for side in summary.sides if seat in side), (seat,))
    return [other for other in range(len(summary.players)) if other not in own]


def parts_of(results: Iterable[Summary], who: Who) -> Iterator[Part]:
    """In finished rounds, and in those that were given up."""
    for summary in results:
        people = people_in(summary, who)
        for index, facts in enumerate(summary.facts):
            for person, seat in people.items():
                if facts.finished or seat in summary.gave_up_round:
                    yield Part(person, summary, index, seat)
