"""A person's journey in one game: the stages passed, the stars, and what is next."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.match.levels import number_of
from game.progress.parts import Event, Who, events_in
from game.progress.protocol import PROGRESS
from game.progress.rating import Rating, RatingBook, is_level
from game.progress.stages import PLACES, Spot, duel_at, spot_in, spots_of, stages_at, twist_named
from game.storage.summary import Summary

WINS_FOR_A_STAR = 3
LOSSES_FOR_AN_OFFER = 3


class Tally(NamedTuple):
    """Duels with one character, on the journey or off it."""

    played: int = 0
    won: int = 0
    won_unaided: int = 0
    won_clearly: bool = False
    kept: frozenset[int] = frozenset()
    """The stars that were earned once, whatever has become of the games."""

    @property
    def stars(self) -> tuple[bool, ...]:
        earned = self.won_unaided > 0, self.won_unaided >= WINS_FOR_A_STAR, self.won_clearly
        return tuple(lit or star in self.kept for star, lit in enumerate(earned))

    def after(self, event: Event, seat: int) -> "Tally":
        facts = event.facts
        won, lead = facts.winners == (seat,), facts.left[1 - seat] - facts.left[seat]
        alone = won and _is_alone(event, seat)
        clearly = alone and is_level(facts) and lead >= PROGRESS[event.summary.game].clear_win
        # Up to release 1.1, whose rounds say nothing of a rating, any win earned the first star.
        kept = self.kept | {0} if won and facts.rated is None else self.kept
        wins = self.won + won, self.won_unaided + alone
        return Tally(self.played + 1, *wins, self.won_clearly or clearly, kept)


def _is_alone(event: Event, seat: int) -> bool:
    stage = event.summary.stage
    return event.summary.unaided(event.facts, seat) and not (stage and stage.eased)


class Step(NamedTuple):
    """What one round did."""

    game_id: str
    round: int
    spot: Spot
    won: bool
    first_time: bool
    """It passed that stage, as no round had before."""
    new_stars: tuple[int, ...]
    """Places in `Journey.stars_at`."""


@dataclass
class Journey:
    game: str
    rating: Rating
    tallies: dict[int, Tally] = field(default_factory=lambda: dict.fromkeys(PLACES, Tally()))
    passed: dict[Spot, bool] = field(default_factory=dict)
    """Each with whether that was ever done alone."""
    next: Spot = (1, 1)
    losses: int = 0
    """In a row, at the next stage."""
    last: Step | None = None

    @property
    def furthest(self) -> int:
        """The last place that is open: the one after the best character beaten in a duel."""
        beaten = (place for place in PLACES if duel_at(self.game, place) in self.passed)
        return min(max(beaten, default=0) + 1, PLACES[-1])

    @property
    def offers_easier(self) -> bool:
        return self.losses >= LOSSES_FOR_AN_OFFER and PROGRESS[self.game].route is not None

    @property
    def is_complete(self) -> bool:
        return len(self.passed) == len(spots_of(self.game))

    def is_open(self, spot: Spot) -> bool:
        place, number = spot
        if place < self.furthest or spot in self.passed or duel_at(self.game, place) in self.passed:
            return True
        return place == self.furthest and (number == 1 or (place, number - 1) in self.passed)

    def stars_at(self, spot: Spot) -> tuple[bool, ...]:
        """A duel has three, and any other stage one."""
        if spot == duel_at(self.game, spot[0]):
            return self.tallies[spot[0]].stars
        return (self.passed.get(spot, False),)

    def stars_in(self, place: int) -> list[bool]:
        numbers = range(1, len(stages_at(self.game, place)) + 1)
        return [lit for number in numbers for lit in self.stars_at((place, number))]

    @property
    def stars(self) -> int:
        return sum(sum(self.stars_in(place)) for place in PLACES)


def journey_of(
    results: Iterable[Summary],
    who: Who,
    person: str | None,
    game: str,
    until: tuple[str, int] | None = None,
) -> Journey:
    """For `person` None it is the journey that all guests share. `until` is a game and a round."""
    way = Way(who, person, game)
    for event in events_in(each for each in results if each.game == game):
        way.add(event)
        if (event.summary.id, event.round) == until and event.forfeit is None:
            break
    return way.journey


class Way:
    """A journey, round by round."""

    def __init__(self, who: Who, person: str | None, game: str) -> None:
        self._who, self._person, self._book = who, person, RatingBook(game, who)
        self._journey = Journey(game, self._book.rating(person))

    @property
    def journey(self) -> Journey:
        self._journey.rating = self._book.rating(self._person)
        return self._journey

    def add(self, event: Event) -> None:
        self._book.count(event)
        journey, summary = self._journey, event.summary
        found = seat_and_spot(event)
        if not found or self._who(summary.players[found[0]]) != self._person:
            return
        seat, spot = found
        before, was_passed = journey.stars_at(spot), spot in journey.passed
        if spot == duel_at(journey.game, spot[0]):
            journey.tallies[spot[0]] = journey.tallies[spot[0]].after(event, seat)
        won = is_won(event, seat, spot)
        # Nobody chose the opponent in a deal of the day, so it does not move them.
        if summary.daily is None:
            self._move(spot, won, _is_alone(event, seat), summary.stage is not None)
        new = tuple(n for n, lit in enumerate(journey.stars_at(spot)) if lit and not before[n])
        first_time = spot in journey.passed and not was_passed
        journey.last = Step(summary.id, event.round, spot, won, first_time, new)

    def _move(self, spot: Spot, won: bool, alone: bool, on_the_journey: bool) -> None:
        journey, is_new = self._journey, spot not in self._journey.passed
        leads_on = on_the_journey or spot[0] >= journey.furthest
        if won:
            journey.passed[spot] = alone or journey.passed.get(spot, False)
        if won and is_new and leads_on:
            start = spot if on_the_journey else (journey.furthest, 1)
            ahead = sorted(spots_of(journey.game), key=lambda each: each < start)
            left = (each for each in ahead if each not in journey.passed)
            journey.next = next(left, duel_at(journey.game, PLACES[-1]))
            journey.losses = 0
        elif on_the_journey and (is_new or spot == journey.next):
            journey.losses = 0 if won else 1 + journey.losses * (spot == journey.next)
            journey.next = spot


def is_won(event: Event, seat: int, spot: Spot) -> bool:
    game, facts = event.summary.game, event.facts
    if spot == duel_at(game, spot[0]):
        return facts.winners == (seat,)
    twist = twist_named(game, event.summary.twist)
    return facts.finished and twist.is_won(seat, facts.winners, facts.closers)


def seat_and_spot(event: Event) -> tuple[int, Spot] | None:
    """If this ends a stage, or any other plain round of one person against one character."""
    summary, facts = event.summary, event.facts
    people = [seat for seat, player in enumerate(summary.players) if not player.level]
    if len(people) != 1 or event.forfeit is not None or facts.handed_over:
        return None
    seat, spot = people[0], spot_in(summary.game, summary.stage)
    if len(summary.players) == 2 and not summary.twist:
        spot = duel_at(summary.game, number_of(summary.players[1 - seat].level))
    elif spot and spot == duel_at(summary.game, spot[0]):
        return None
    ended = facts.finished or seat in summary.gave_up_round
    return (seat, spot) if spot and ended else None
