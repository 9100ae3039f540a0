"""What is kept in mind of a round, so that ratings, records and badges need no replay."""

from collections.abc import Callable

from msgspec import Struct

from game.match.aids import Aid, aids_in
from game.match.highlights import comebacks
from game.match.match import Match
from game.match.race import Race, Turn, race_of
from game.match.round import Round

BySeat = tuple[int, ...]
_FIRST_FEW = 7


class RoundFacts(Struct, frozen=True, gc=False):
    """A `BySeat` has one number for each seat."""

    finished: bool
    unaided: bool
    winners: tuple[int, ...]
    began: BySeat = ()
    """The cards to be rid of after the deal: the stock, or else the hand."""
    left: BySeat = ()
    points: BySeat = ()
    longest_run: BySeat = ()
    """The most cards laid in one turn."""
    most_stock: BySeat = ()
    """The most stock cards laid in one turn."""
    comeback: BySeat = ()
    """By how many cards a winner's side was once behind."""
    laid: BySeat = ()
    from_stock: BySeat = ()
    hands: BySeat = ()
    """How often the hand was played empty."""
    piles: BySeat = ()
    """Piles completed."""
    closers: tuple[int, ...] = ()
    """The seats that completed the first few piles, in order."""
    stops: BySeat = ()
    turns: BySeat = ()
    moves: BySeat = ()
    forfeited: tuple[int, ...] = ()
    rated: tuple[int, ...] | None = None
    pictures: tuple[int, ...] = ()
    """These three as in the record."""
    handed_over: tuple[int, ...] = ()
    """The seats that a person began and that a computer may have played in this round."""
    ended: float = 0
    """As a timestamp. For a round that is still open, when it was last saved."""
    forfeited_at: tuple[float, ...] = ()
    digest: str = ""
    """Of the game up to here. Copies of one round have the same."""
    repeated: bool = False
    """Another version of the game has this round too, and it counts there."""

    @property
    def at_stake(self) -> tuple[int, ...]:
        """The seats whose rated round is still open."""
        rated = () if self.finished else self.rated or ()
        return tuple(seat for seat in rated if seat not in self.forfeited)


def facts_of(match: Match, played: Round) -> RoundFacts:
    race, outcome, seats = race_of(played), played.outcome, range(played.seats)
    winners = outcome.winners if outcome else ()
    own = [[turn for turn in race.turns if turn.seat == seat] for seat in seats]
    aids = aids_in(match, played)
    movers = [step.seat for step in played.steps]

    def total(count: Callable[[Turn], int]) -> BySeat:
        return tuple(sum(map(count, turns)) for turns in own)

    def most(count: Callable[[Turn], int]) -> BySeat:
        return tuple(max(map(count, turns), default=0) for turns in own)

    return RoundFacts(
        finished=outcome is not None,
        unaided=not aids,
        winners=winners,
        began=played.dealt,
        left=played.to_go(played.state),
        points=outcome.points if outcome else (0,) * played.seats,
        longest_run=most(lambda turn: turn.laid),
        most_stock=most(lambda turn: turn.from_stock),
        comeback=_comeback(race, winners, played.seats),
        laid=total(lambda turn: turn.laid),
        from_stock=total(lambda turn: turn.from_stock),
        hands=total(lambda turn: turn.hands),
        piles=total(lambda turn: turn.completed),
        closers=race.closers[:_FIRST_FEW],
        stops=total(lambda turn: turn.stops),
        turns=total(lambda turn: 1),
        moves=tuple(movers.count(seat) for seat in seats),
        forfeited=played.forfeited,
        rated=played.rated,
        pictures=played.pictures,
        handed_over=match.handed_over if Aid.SEAT_CHANGED in aids else (),
    )


def _comeback(race: Race, winners: tuple[int, ...], seats: int) -> BySeat:
    amount = max((feat.amount for feat in comebacks(race, winners)), default=0)
    return tuple(amount if seat in winners else 0 for seat in range(seats))
