"""What the lists of games and the statistics know of a match."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from msgspec import Struct

from game.match.facts import RoundFacts
from game.match.record import Player


class RoundSkill(Struct, frozen=True, gc=False):
    """What a review found in one round, seat by seat."""

    round: int
    given_away: tuple[float, ...]
    decisions: tuple[int, ...]


class Summary(Struct, frozen=True, gc=False):
    id: str
    game: str
    players: tuple[Player, ...]
    """As the match began."""
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    """Empty until the match is over."""
    rounds: int
    several_rounds: bool
    """Whether it is played to a score or for a number of rounds."""
    played: str
    """When it was last saved, in ISO 8601."""
    assisted: bool
    """Whether any round was not unaided."""
    deal: int | None = None
    sides: tuple[tuple[int, ...], ...] = ()
    skill: tuple[RoundSkill, ...] = ()
    """The reviewed rounds that were played without help, in order."""
    daily: int | None = None
    """The deal number, if it is a deal of the day."""
    to_go: tuple[int, ...] = ()
    """The cards that each seat must still be rid of. Empty between rounds, or if not noted."""
    facts: tuple[RoundFacts, ...] = ()
    """One for each round. Only the last can be unfinished. Empty in an outline."""
    options: dict[str, Any] = {}
    """As the record has them."""
    started: str | None = None
    withdrawn: bool = False
    """Deleted by a player. It is in no list and cannot be opened, but its results count."""

    @property
    def when(self) -> datetime:
        return datetime.fromisoformat(self.played)

    @property
    def gave_up_round(self) -> tuple[int, ...]:
        """The people for whom the unfinished round of a deleted game counts as lost."""
        return self.behind_in_round if self.withdrawn else ()

    @property
    def gave_up_game(self) -> tuple[int, ...]:
        """The people for whom a deleted, unfinished game counts as lost."""
        return self.behind_in_game if self.withdrawn else ()

    @property
    def behind_in_round(self) -> tuple[int, ...]:
        """The people who are not ahead in the unfinished round, once it has really begun."""
        if not self.facts or (last := self.facts[-1]).finished:
            return ()
        moved = any(moves for seat, moves in enumerate(last.moves) if not self.players[seat].level)
        if not moved and (last.left == last.began or not any(last.moves)):
            return ()
        return self._not_ahead(lambda side: -sum(last.left[seat] for seat in side))

    @property
    def behind_in_game(self) -> tuple[int, ...]:
        """The people who are not ahead on points, or in the first round on cards."""
        if self.winners:
            return ()
        if not any(each.finished for each in self.facts):
            return self.behind_in_round
        return self._not_ahead(lambda side: max(self.scores[seat] for seat in side))

    def _not_ahead(self, merit: Callable[[tuple[int, ...]], int]) -> tuple[int, ...]:
        sides = self.sides or tuple((seat,) for seat in range(len(self.players)))
        *_, second, best = sorted(sides, key=merit)
        ahead = best if merit(best) > merit(second) else ()
        people = (seat for seat, player in enumerate(self.players) if not player.level)
        return tuple(seat for seat in people if seat not in ahead)
