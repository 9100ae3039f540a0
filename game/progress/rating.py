"""Each person's rating in a game, on the levels' scale. See docs/developers/rating.md."""

import math
from typing import NamedTuple

from game.match.facts import RoundFacts
from game.match.levels import number_of
from game.progress import strength
from game.progress.parts import Event, Who
from game.progress.protocol import PROGRESS, opponent_at
from game.progress.strength import Estimate
from game.storage.profile import id_in
from game.storage.summary import Summary

PROVISIONAL_ROUNDS = 15
_FIRST_LEVEL = 3
"""A newcomer is taken to be about this strong."""
_FIRST_DEVIATION, _DRIFT = 0.5, 0.014
"""As shares of the ladder's height. Each round adds the drift, since people learn."""


class Rating(NamedTuple):
    estimate: Estimate
    history: tuple[Estimate, ...] = ()
    """After each round that counted."""

    @property
    def points(self) -> int:
        return round(self.estimate.value)

    @property
    def provisional(self) -> bool:
        return len(self.history) < PROVISIONAL_ROUNDS

    def chance_against(self, game: str, level_number: int, stock: int = 0) -> float:
        opponent = Estimate(opponent_at(game, level_number).rating)
        return strength.chance(self.estimate, opponent, skill_in(game, stock))


def skill_in(game: str, stock: int) -> float:
    """The better player's lead grows with the length of a race, and luck only with its root."""
    rated = PROGRESS[game].rated_stock
    return math.sqrt(stock / rated) if rated and stock else 1


def is_level(facts: RoundFacts) -> bool:
    """Without a head start."""
    return len(set(facts.began)) == 1


class RatingBook:
    """Everybody's rating, round by round, since a round among people needs them all."""

    def __init__(self, game: str, who: Who) -> None:
        self._game, self._who = game, who
        ratings = [level_number.rating for level_number in PROGRESS[game].opponents]
        height = ratings[-1] - ratings[0]
        self._newcomer = Estimate(ratings[_FIRST_LEVEL - 1], _FIRST_DEVIATION * height)
        self._drift = _DRIFT * height
        self._histories: dict[str, list[Estimate]] = {}

    def estimate(self, person: str | None) -> Estimate:
        history = self._histories.get(person or "")
        return history[-1] if history else self._newcomer

    def rating(self, person: str | None) -> Rating:
        return Rating(self.estimate(person), tuple(self._histories.get(person or "", ())))

    def count(self, event: Event) -> None:
        summary, facts = event.summary, event.facts
        if not (found := verdicts(event, self._who)):
            return
        # Somebody who has been deleted is still as strong as their games with others say.
        people = [self._who(each) or id_in(each) or "" for each in summary.players]
        before = [
            Estimate(opponent_at(self._game, number_of(player.level)).rating)
            if player.level
            else self.estimate(person)
            for person, player in zip(people, summary.players, strict=True)
        ]
        sides = summary.sides or tuple((seat,) for seat in range(len(before)))
        for seat, won in found.items():
            own = summary.side_of(seat)
            # A side is as strong as its mean, so each partner makes a part of the difference.
            skill = skill_in(self._game, facts.began[seat]) / len(own)
            rivals = [strength.side(before[s] for s in side) for side in sides if side != own]
            members = [before[seat], *(before[each] for each in own if each != seat)]
            after = strength.updated(
                members, strength.field(rivals, skill), won, skill, self._drift
            )
            if people[seat]:
                self._histories.setdefault(people[seat], []).append(after)


def verdicts(event: Event, who: Who) -> dict[int, bool]:
    """The seats whose rating it moves, and whether they won."""
    summary, facts = event.summary, event.facts
    people = list(filter(None, map(who, summary.players)))
    if len(set(people)) < len(people):  # two who have been merged: nobody can beat themselves
        return {}
    if event.forfeit is not None:
        return {event.forfeit: False}
    if facts.rated is None:
        return _earlier_verdicts(summary, facts, who)
    results = {
        seat: _result(summary, facts, seat) if facts.finished else False
        for seat in facts.rated
        if seat not in facts.forfeited
    }
    return {seat: won for seat, won in results.items() if won is not None}


def _result(summary: Summary, facts: RoundFacts, seat: int) -> bool | None:
    """None for a draw."""
    if seat not in facts.winners:
        return False if facts.winners else None
    return True if len(facts.winners) == len(summary.side_of(seat)) else None


def _earlier_verdicts(summary: Summary, facts: RoundFacts, who: Who) -> dict[int, bool]:
    """Before a rating was a choice, every round without help counted."""
    people = {seat: who(each) for seat, each in enumerate(summary.players) if not each.level}
    if not is_level(facts) or None in people.values():  # nobody knows how strong a guest is
        return {}
    found = {}
    for seat in people:
        given_up = False if seat in summary.gave_up_round else None
        won = _result(summary, facts, seat) if facts.finished else given_up
        if not facts.unaided:
            lost = won is False or seat in facts.handed_over
            won = False if lost and seat in facts.forfeited else None
        if won is not None:
            found[seat] = won
    return found
