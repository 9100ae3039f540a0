"""What a rated round stands to lose. Help, or giving up, makes it a loss."""

from collections.abc import Iterable

from game.match.match import Match


def side_of(match: Match, seat: int) -> tuple[int, ...]:
    return next(side for side in match.sides if seat in side)


def at_stake(match: Match, seat: int | None = None) -> tuple[int, ...]:
    """The seats that lose the round if `seat` takes help. Without one, all that still could."""
    played = match.round
    if played.outcome:
        return ()
    among = match.people if seat is None else side_of(match, seat)
    return tuple(
        each for each in played.rated or () if each in among and each not in played.forfeited
    )


def forfeit(match: Match, seats: Iterable[int]) -> None:
    match.round.forfeited += tuple(seats)
