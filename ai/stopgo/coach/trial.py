"""Two turns side by side, and the same two in a position that something was taken out of."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ai.coach.evaluator import Cause
from ai.odds import chance_of
from ai.stopgo import odds, stakes
from ai.stopgo.bits import LANE_OF, LANES, NUMBERS, cards_after, each_bit, runs_from, size
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn


class Opening(NamedTuple):
    """A card after which it is somebody else's go in its colour. All are sets of cards."""

    card: int
    freed: int
    """The others' cards up to the mover's next."""
    foreign: int
    """All of the others' cards behind it."""
    own: int
    """The mover's cards behind it."""

    @property
    def awaited(self) -> int:
        """What the others have to lay before the mover is rid of the colour."""
        return self.foreign & (1 << self.own.bit_length()) - 1


NO_OPENING = Opening(0, 0, 0, 0)
_ending = lru_cache(maxsize=2)(Ending)


class Way(NamedTuple):
    """One turn. Once something is taken out, only its `spent` and `stops` still hold."""

    position: Position
    turn: Turn

    @property
    def hand(self) -> int:
        return self.position.hand - self.turn.spent

    @property
    def need(self) -> int:
        return self.position.need + (self.turn.spent & NUMBERS)

    @property
    def passes(self) -> bool:
        return not self.turn.spent and not self.position.laid

    @property
    def draws_penalty(self) -> bool:
        return self.passes and self.position.draw_count > 0

    @property
    def safe_moves(self) -> int:
        """How many cards are left that could be laid one by one, and free nothing for others."""
        return self.safe(runs_from(self.need & self.hand, self.hand)).bit_count()

    def safe(self, cards: int) -> int:
        return cards & ~((cards_after(cards) & self.position.unseen) >> 1)

    def only(self, other: "Way") -> int:
        """The number cards that this turn lays and the other does not."""
        return self.turn.spent & ~other.turn.spent & NUMBERS

    def openings(self, other: "Way") -> list[Opening]:
        """Those that the other turn does not make."""
        found, unseen = [], self.position.unseen
        for card in each_bit(self.only(other) - self.safe(self.only(other))):
            behind = LANE_OF[card] & -(card << 1)
            freed = runs_from(card << 1, unseen)
            found.append(Opening(card, freed, unseen & behind, self.hand & behind))
        return found

    def log_odds(self) -> float:
        return odds.worth(self.position, [self.turn])[self.turn]

    def handed_over(self) -> Position:
        """As the rival finds it, with nothing hidden."""
        position, seat = self.position, self.position.seat
        stopped, counts = [0, 0], list(position.hand_counts)
        stopped[seat], counts[seat] = position.stopped[seat] + self.turn.stops, size(self.hand)
        return position._replace(
            seat=1 - seat,
            hand=position.unseen,
            unseen=self.hand,
            need=self.need,
            stopped=tuple(stopped),
            lane=0,
            laid=False,
            silent=position.silent + 1 if self.passes else 0,
            hand_counts=tuple(counts),
        )

    def exact(self) -> float:
        return _ending(self.position).value(self.turn)


class Trial(NamedTuple):
    better: Way
    worse: Way

    @classmethod
    def of(cls, position: Position, better: Turn, worse: Turn) -> "Trial":
        return cls(Way(position, better), Way(position, worse))

    def gap(self) -> float:
        """In log-odds, which do not shrink just because a change makes both turns hopeless."""
        return self.better.log_odds() - self.worse.log_odds()

    @property
    def same_numbers(self) -> bool:
        return not (self.better.turn.spent ^ self.worse.turn.spent) & NUMBERS

    @property
    def only_lays_more(self) -> bool:
        """Whether the worse turn does all that the better one does."""
        better, worse = self
        return not better.only(worse) and not better.turn.stops & ~worse.turn.stops

    def gainers(self) -> list[int]:
        """The rivals, by what the worse turn gives them over hands that they might hold."""
        position = self.better.position
        gains = {seat: 0.0 for seat in range(position.seats) if seat != position.seat}
        if len(gains) > 1:
            hands = [pair for deal in stakes.deals(position, list(gains)) for pair in deal.items()]
            for way, sign in zip(self, (-1, 1), strict=True):
                outlook = odds.outlook_after(*way)
                found = odds.log_odds([odds.seen_by(seat, hand, outlook) for seat, hand in hands])
                for (seat, _), each in zip(hands, found, strict=True):
                    gains[seat] += sign * chance_of(each)
        return sorted(gains, key=gains.__getitem__, reverse=True)

    def without_cards(self, cards: int) -> "Trial":
        """As if these number cards were not in the deck."""
        return self._both(lambda way: _without_cards(way, cards))

    def without_passing(self) -> "Trial":
        """As if laying nothing drew no card, and brought nobody nearer to having to lay."""
        return self._both(lambda way: way._replace(position=way.position._replace(laid=True)))

    def without_stops(self) -> "Trial":
        """As if an S laid now stopped nothing."""
        return self._both(lambda way: way._replace(turn=way.turn._replace(stops=0)))

    def without_extras(self, kind: int, kept_too: bool = False) -> "Trial":
        """As if the S or + cards that a turn spends were not in the hand, and what they do came
        free. `kind` is their bits in a hand."""
        spent = max(way.turn.spent & kind for way in self)
        most = self.better.position.hand & kind if kept_too else spent

        def stripped(way: Way) -> Way:
            position = way.position._replace(hand=way.position.hand - most, laid=not way.passes)
            return Way(_counted(position), way.turn._replace(spent=way.turn.spent & ~kind))

        return self._both(stripped)

    def _both(self, change: Callable[[Way], Way]) -> "Trial":
        return Trial(change(self.better), change(self.worse))


Candidates = Iterator[tuple[Cause, Trial]]
"""Things in which the two turns differ, each with the trial that it was taken out of."""


def _without_cards(way: Way, cards: int) -> Way:
    """The cards below each one move up by one, and its pile is that much higher."""
    position, turn = way

    def closed_up(hand: int) -> int:
        for card in each_bit(cards):
            below = hand & LANE_OF[card] & card - 1
            hand = (hand & ~card) + below
        return hand

    need = sum((position.need & lane) << (cards & lane).bit_count() for lane in LANES)
    smaller = position._replace(
        hand=closed_up(position.hand),
        unseen=closed_up(position.unseen),
        need=need,
        laid=not way.passes,
    )
    return Way(_counted(smaller), turn._replace(spent=closed_up(turn.spent)))


def _counted(position: Position) -> Position:
    """With counts that fit the cards again. The rivals and the draw pile lose their fair share."""
    own = position.seat
    hidden = sum(position.hand_counts) - position.hand_counts[own] + position.draw_count

    def fewer(count: int) -> int:
        return count and max(round(count * size(position.unseen) / hidden), 1)

    counts = [fewer(count) for count in position.hand_counts]
    counts[own] = size(position.hand)
    return position._replace(hand_counts=tuple(counts), draw_count=fewer(position.draw_count))
