"""What the lists of games and the statistics know of a match."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.match.facts import RoundFacts
from game.match.record import CupNote, Player, StageNote

_Count = Annotated[int, Meta(ge=0, le=10**6)]


class Slip(Struct, frozen=True, gc=False, array_like=True):
    step: _Count
    theme: str
    cost: Annotated[float, Meta(ge=0, le=1)]
    better: tuple[str, ...]


class SeatSkill(Struct, frozen=True, gc=False):
    """What a person's habits are worked out from."""

    judge: _Count
    likeness: tuple[Annotated[float, Meta(ge=-1e6, le=1e6)], ...]
    slips: tuple[Slip, ...]


class RoundSkill(Struct, frozen=True, gc=False):
    """What a review found in one round, seat by seat."""

    round: _Count
    given_away: tuple[Annotated[float, Meta(ge=-1e6, le=1e6)], ...]
    decisions: tuple[_Count, ...]
    """0 for a seat that was not reviewed."""
    seats: tuple[SeatSkill | None, ...] = ()

    def of_seat(self, seat: int) -> SeatSkill | None:
        return self.seats[seat] if seat < len(self.seats) else None


class Summary(Struct, frozen=True, gc=False):
    id: str
    """What the lists call it. It says nothing about which game it is: `key` does."""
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
    """When it ended, or else when it was last saved, in ISO 8601."""
    assisted: bool
    """Whether anybody had help in any round."""
    deal: int | None = None
    sides: tuple[tuple[int, ...], ...] = ()
    skill: tuple[RoundSkill, ...] = ()
    """The reviewed rounds that were played without help, in order."""
    daily: int | None = None
    """The deal number, if it is a deal of the day."""
    to_go: tuple[int, ...] = ()
    """The cards that each seat must still be rid of. Empty between rounds, or if not noted."""
    facts: tuple[RoundFacts, ...] = ()
    """One for each round. Only the last can be unfinished. An outline has only what the
    record notes.
    """
    options: dict[str, Any] = {}
    """As the record has them."""
    started: str | None = None
    withdrawn: bool = False
    """Deleted by a player. It is in no list and cannot be opened, but its results count."""
    key: str = ""
    """The same for every copy and version of a game."""
    guest_took_over: bool = False
    """Somebody without a profile has had a computer's seat."""
    twist: str = ""
    stage: StageNote | None = None
    cup: CupNote | None = None
    open_hands: bool = False

    @property
    def when(self) -> datetime:
        return datetime.fromisoformat(self.played)

    def side_of(self, seat: int) -> tuple[int, ...]:
        return next((side for side in self.sides if seat in side), (seat,))

    def unaided(self, facts: RoundFacts, seat: int) -> bool:
        """Whether that round of it was without help for this seat."""
        return facts.unaided and not any(each in facts.pictures for each in self.side_of(seat))

    def helped(self, seat: int) -> bool:
        return not all(self.unaided(facts, seat) for facts in self.facts)

    @property
    def gave_up_round(self) -> tuple[int, ...]:
        """The people for whom the unfinished round of a deleted game counts as lost."""
        return self._given_up(self._behind_in_round) if self.withdrawn else ()

    @property
    def gave_up_game(self) -> tuple[int, ...]:
        """The people for whom a deleted, unfinished game counts as lost."""
        return self._given_up(self._behind_in_game) if self.withdrawn else ()

    def _given_up(self, behind: tuple[int, ...]) -> tuple[int, ...]:
        """A rated round is lost for whoever gives it up, ahead or not."""
        last = self.facts[-1]
        return tuple(sorted({*behind, *(() if last.finished else last.rated or ())}))

    @property
    def _behind_in_round(self) -> tuple[int, ...]:
        """The people who are not ahead in the unfinished round, once it has really begun."""
        if not self.facts or (last := self.facts[-1]).finished:
            return ()
        moved = any(moves for seat, moves in enumerate(last.moves) if not self.players[seat].level)
        if not moved and (last.left == last.began or not any(last.moves)):
            return ()
        return self._not_ahead(lambda side: -sum(last.left[seat] for seat in side))

    @property
    def _behind_in_game(self) -> tuple[int, ...]:
        """The people who are not ahead on points, or in the first round on cards."""
        if self.winners:
            return ()
        if not any(each.finished for each in self.facts):
            return self._behind_in_round
        return self._not_ahead(lambda side: max(self.scores[seat] for seat in side))

    def _not_ahead(self, merit: Callable[[tuple[int, ...]], int]) -> tuple[int, ...]:
        sides = self.sides or tuple((seat,) for seat in range(len(self.players)))
        *_, second, best = sorted(sides, key=merit)
        ahead = best if merit(best) > merit(second) else ()
        people = (seat for seat, player in enumerate(self.players) if not player.level)
        return tuple(seat for seat in people if seat not in ahead)
