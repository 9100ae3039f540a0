"""A person's way up the ladder: their stars, and whom they play next."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.match.levels import LADDER, number_of
from game.progress.parts import Event, Who, events_in
from game.progress.protocol import PROGRESS, nearest_level
from game.progress.rating import Rating, RatingBook, is_level
from game.storage.summary import Summary

TOP = len(LADDER)
WINS_FOR_A_STAR = 3
LOSSES_FOR_AN_OFFER = 3


class Tally(NamedTuple):
    """One against one, with one level."""

    played: int = 0
    won: int = 0
    won_unaided: int = 0
    won_clearly: bool = False
    kept: frozenset[int] = frozenset()
    """The stars that were earned once, whatever has become of the games."""

    @property
    def stars(self) -> tuple[bool, ...]:
        earned = self.won > 0, self.won_unaided >= WINS_FOR_A_STAR, self.won_clearly
        return tuple(lit or star in self.kept for star, lit in enumerate(earned))

    def after(self, event: Event, seat: int) -> "Tally":
        facts = event.facts
        won, lead = facts.winners == (seat,), facts.left[1 - seat] - facts.left[seat]
        alone = won and event.summary.unaided(facts, seat)
        clearly = alone and is_level(facts) and lead >= PROGRESS[event.summary.game].clear_win
        return Tally(
            self.played + 1, self.won + won, self.won_unaided + alone, self.won_clearly or clearly
        )


class Step(NamedTuple):
    """What one round did."""

    game_id: str
    round: int
    level_number: int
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
    """The level on offer. Playing it, or any other below the next, takes the offer."""
    last: Step | None = None
    climbed_in: str = ""
    """The game that last moved `next` up."""

    @property
    def stars(self) -> int:
        return sum(sum(tally.stars) for tally in self.tallies.values())


def ladder_of(
    results: Iterable[Summary],
    who: Who,
    person: str | None,
    game: str,
    until: tuple[str, int] | None = None,
) -> Ladder:
    """For `person` None it is the ladder that all guests share. `until` is a game and a round."""
    climb = Climb(who, person, game)
    for event in events_in(each for each in results if each.game == game):
        climb.add(event)
        if (event.summary.id, event.round) == until and event.forfeit is None:
            break
    return climb.ladder


class Climb:
    """A ladder, round by round."""

    def __init__(self, who: Who, person: str | None, game: str) -> None:
        self._who, self._person, self._book = who, person, RatingBook(game, who)
        self._ladder = Ladder(self._book.rating(person))

    @property
    def ladder(self) -> Ladder:
        self._ladder.rating = self._book.rating(self._person)
        return self._ladder

    def add(self, event: Event) -> None:
        ladder, summary, seat = self._ladder, event.summary, duel_seat(event)
        self._book.count(event)
        if seat is None or self._who(summary.players[seat]) != self._person:
            return
        level_number = number_of(summary.players[1 - seat].level)
        before = ladder.tallies[level_number]
        after = ladder.tallies[level_number] = before.after(event, seat)
        new = tuple(star for star, lit in enumerate(after.stars) if lit and not before.stars[star])
        ladder.last = Step(summary.id, event.round, level_number, after.won > before.won, new)
        # Nobody chose the opponent in a deal of the day, so it does not move them.
        if summary.daily is None:
            rated = event.facts.rated != ()
            level = nearest_level(summary.game, self._book.estimate(self._person).value)
            _move(ladder, ladder.last, level if rated else TOP)


def duel_seat(event: Event) -> int | None:
    """The person's seat, if this is the end of a round that counts on their ladder."""
    seat, facts = lone_seat(event.summary), event.facts
    ended = facts.finished or seat in event.summary.gave_up_round
    return seat if ended and event.forfeit is None and not facts.handed_over else None


def lone_seat(summary: Summary) -> int | None:
    """The person's seat, if they played one computer."""
    people = [seat for seat, player in enumerate(summary.players) if not player.level]
    return people[0] if (len(people), len(summary.players)) == (1, 2) else None


def _move(ladder: Ladder, step: Step, level: int) -> None:
    """`level` is the highest level to offer as an easier one."""
    if ladder.easier and step.level_number < ladder.next:
        ladder.next, ladder.losses = step.level_number, 0
    if step.won:
        ladder.losses = 0
        if (above := min(step.level_number + 1, TOP)) > ladder.next:
            ladder.next, ladder.climbed_in = above, step.game_id
    elif step.level_number <= ladder.next:
        ladder.losses += 1
    struggling = ladder.losses >= LOSSES_FOR_AN_OFFER and ladder.next > 1
    ladder.easier = min(level, ladder.next - 1) if struggling else None
