"""A person's way up the ladder: their stars, and whom they play next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.match.facts import RoundFacts
from game.match.levels import LADDER, rung_of
from game.progress.rating import Rating, RatingBook, Who, is_fair
from game.progress.rungs import RUNGS, nearest_rung
from game.storage.summary import Summary

TOP = len(LADDER)
WINS_FOR_A_STAR = 3
LOSSES_FOR_AN_OFFER = 3


class Tally(NamedTuple):
    """One against one, with one rung."""

    played: int = 0
    won: int = 0
    won_unaided: int = 0
    won_clearly: bool = False

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        return self.won > 0, self.won_unaided >= WINS_FOR_A_STAR, self.won_clearly


class Step(NamedTuple):
    """What one round did."""

    game_id: str
    round: int
    rung: int
    won: bool
    new_stars: tuple[int, ...]
    """Places in `Tally.stars`."""


@dataclass
class Ladder:
    rating: Rating
    tallies: dict[int, Tally] = field(
        default_factory=lambda: dict.fromkeys(range(1, TOP + 1), Tally())
    )
    next: int = 1
    losses: int = 0
    """In a row, against the next opponent or an easier one."""
    easier: int | None = None
    """The rung on offer. Playing it, or any other below the next, takes the offer."""
    last: Step | None = None
    climbed_in: str = ""
    """The game that last moved `next` up."""

    @property
    def stars(self) -> int:
        return sum(sum(tally.stars) for tally in self.tallies.values())


def ladder_of(results: Sequence[Summary], who: Who, person: str | None, game: str) -> Ladder:
    """For `person` None it is the ladder that all guests share."""
    climb = Climb(who, person, game)
    for summary in results:
        if summary.game == game:
            climb.add(summary)
    return climb.ladder


class Climb:
    """A ladder, game by game."""

    def __init__(self, who: Who, person: str | None, game: str) -> None:
        self._who, self._person, self._book = who, person, RatingBook(game, who)
        self._ladder = Ladder(self._book.rating(person))

    @property
    def ladder(self) -> Ladder:
        self._ladder.rating = self._book.rating(self._person)
        return self._ladder

    def add(self, summary: Summary) -> None:
        ladder, seat = self._ladder, lone_seat(summary)
        for index, facts in enumerate(summary.facts):
            self._book.count(summary, facts)
            if seat is None or self._who(summary.players[seat]) != self._person:
                continue
            if not facts.handed_over and (facts.finished or seat in summary.gave_up_round):
                step = ladder.last = _tally(ladder, summary, index, facts, seat)
                # Nobody chose the opponent in a deal of the day, so it does not move them.
                if summary.daily is None:
                    _move(ladder, summary.game, step, self._book.estimate(self._person).value)


def lone_seat(summary: Summary) -> int | None:
    """The person's seat, if they played one computer."""
    people = [seat for seat, player in enumerate(summary.players) if not player.level]
    return people[0] if (len(people), len(summary.players)) == (1, 2) else None


def _tally(ladder: Ladder, summary: Summary, index: int, facts: RoundFacts, seat: int) -> Step:
    rung, won = rung_of(summary.players[1 - seat].level), facts.winners == (seat,)
    lead = facts.left[1 - seat] - facts.left[seat]
    clearly = won and is_fair(facts) and lead >= RUNGS[summary.game].clear_win
    before = ladder.tallies[rung]
    after = ladder.tallies[rung] = Tally(
        before.played + 1,
        before.won + won,
        before.won_unaided + (won and facts.unaided),
        before.won_clearly or clearly,
    )
    new = tuple(star for star, lit in enumerate(after.stars) if lit and not before.stars[star])
    return Step(summary.id, index, rung, won, new)


def _move(ladder: Ladder, game: str, step: Step, rating: float) -> None:
    if ladder.easier and step.rung < ladder.next:
        ladder.next, ladder.losses = step.rung, 0
    if step.won:
        ladder.losses = 0
        if (above := min(step.rung + 1, TOP)) > ladder.next:
            ladder.next, ladder.climbed_in = above, step.game_id
    elif step.rung <= ladder.next:
        ladder.losses += 1
    struggling = ladder.losses >= LOSSES_FOR_AN_OFFER and ladder.next > 1
    ladder.easier = min(nearest_rung(game, rating), ladder.next - 1) if struggling else None
