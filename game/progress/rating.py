"""Each person's rating in a game, on the rungs' scale. docs/ladder.md states the rules."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.match.facts import RoundFacts
from game.match.levels import rung_of
from game.match.record import Player
from game.progress import strength
from game.progress.rungs import RUNGS, rung_in
from game.progress.strength import Estimate
from game.storage.summary import Summary

Who = Callable[[Player], str | None]

PROVISIONAL_ROUNDS = 15
_FIRST_RUNG = 3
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

    def chance_against(self, game: str, rung: int, stock: int = 0) -> float:
        opponent = Estimate(rung_in(game, rung).rating)
        return strength.chance(self.estimate, opponent, skill_in(game, stock))


def skill_in(game: str, stock: int) -> float:
    """The better player's lead grows with the length of a race, and luck only with its root."""
    rated = RUNGS[game].rated_stock
    return math.sqrt(stock / rated) if rated and stock else 1


def is_fair(facts: RoundFacts) -> bool:
    """Without help, and without a head start."""
    return facts.unaided and _is_level(facts)


def _is_level(facts: RoundFacts) -> bool:
    return len(set(facts.began)) == 1


class RatingBook:
    """Everybody's rating, round by round, since a round among people needs them all."""

    def __init__(self, game: str, who: Who) -> None:
        self._game, self._who = game, who
        ratings = [rung.rating for rung in RUNGS[game].rungs]
        height = ratings[-1] - ratings[0]
        self._newcomer = Estimate(ratings[_FIRST_RUNG - 1], _FIRST_DEVIATION * height)
        self._drift = _DRIFT * height
        self._histories: dict[str, list[Estimate]] = {}

    def estimate(self, person: str | None) -> Estimate:
        history = self._histories.get(person or "")
        return history[-1] if history else self._newcomer

    def rating(self, person: str | None) -> Rating:
        return Rating(self.estimate(person), tuple(self._histories.get(person or "", ())))

    def count(self, summary: Summary, facts: RoundFacts) -> None:
        people = {
            seat: self._who(player) or ""
            for seat, player in enumerate(summary.players)
            if not player.level
        }
        # Nobody knows how strong a guest is, and nobody can beat themselves.
        if not _is_level(facts) or len(set(people.values()) - {""}) < len(people):
            return
        before = [
            Estimate(rung_in(self._game, rung_of(player.level)).rating)
            if player.level
            else self.estimate(people[seat])
            for seat, player in enumerate(summary.players)
        ]
        sides = summary.sides or tuple((seat,) for seat in range(len(before)))
        for seat, person in people.items():
            own = next(side for side in sides if seat in side)
            if (won := _verdict(summary, facts, seat, own)) is None:
                continue
            # A side is as strong as its mean, so each partner makes a part of the difference.
            skill = skill_in(self._game, facts.began[seat]) / len(own)
            rivals = [strength.side(before[s] for s in side) for side in sides if side != own]
            members = [before[seat], *(before[each] for each in own if each != seat)]
            after = strength.updated(
                members, strength.field(rivals, skill), won, skill, self._drift
            )
            self._histories.setdefault(person, []).append(after)


def _verdict(summary: Summary, facts: RoundFacts, seat: int, side: tuple[int, ...]) -> bool | None:
    """Won or lost. None for a draw, a round with help, or one that can still be continued."""
    deleted = not facts.finished and seat in summary.gave_up_round
    if not facts.unaided:
        # Help taken on the way out must not wipe out a round that was counting until then.
        walked_away = deleted or seat in facts.handed_over
        return False if walked_away and seat in facts.forfeited else None
    if not facts.finished:
        return False if deleted else None
    if seat not in facts.winners:
        return False if facts.winners else None
    return True if len(facts.winners) == len(side) else None
