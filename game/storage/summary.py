"""What the lists of games and the statistics know of a match."""

from datetime import datetime

from msgspec import Struct

from game.match.record import Player


class RoundSkill(Struct, frozen=True):
    """What a review found in one round, seat by seat."""

    round: int
    given_away: tuple[float, ...]
    decisions: tuple[int, ...]


class Summary(Struct, frozen=True):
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

    @property
    def when(self) -> datetime:
        return datetime.fromisoformat(self.played)
