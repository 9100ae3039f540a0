"""Plays a solved ending out, for the count that shows who wins it.

Nobody can go out while the other holds a card below one of theirs: a *block*. So most endings are
lost by whoever has nothing left to lay but their last block. The solver picks the winner's turns.
The loser, to whom all turns are alike, holds on as a person would.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ai.stopgo.bits import LANES, NUMBERS, cards_after, colours_in, pluses_in, size
from ai.stopgo.coach.trial import Way
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, going_out, turns

_SPRINT_TURNS, _SPRINT_CARDS = 3, 6
"""A finish within these is tried against every reply."""


class Squeeze(NamedTuple):
    """The loser has to give up their last block, while the winner still has one."""

    after: int
    """The cards that the loser lays until then."""
    card: int


class Count(NamedTuple):
    squeeze: Squeeze | None
    sprint: int
    """The further turns in which the winner goes out against any defence. 0 unless they are few."""
    left: tuple[int, int]
    """The hands of the first mover and of the other at the end."""


@lru_cache(maxsize=4)
def count(first: Way) -> Count:
    share, seat = first.exact(), first.position.seat
    line = list(best_play(first, share))
    end = line[-1]
    movers, others = end.hand, end.position.unseen
    left = (movers, others) if end.position.seat == seat else (others, movers)
    if share == 0.5:
        return Count(None, 0, left)
    losers = line[1 if share else 2 :: 2]
    return Count(_squeeze(losers), _sprint(first, won=bool(share)), left)


def best_play(way: Way, share: float) -> Iterator[Way]:
    """This turn, which is worth `share` to its player, and all that follow."""
    yield way
    while not way.turn.ends_round(way.position):
        position, share = way.handed_over(), 1 - share
        way = Way(position, _best_turn(position, share))
        yield way


def _best_turn(position: Position, share: float) -> Turn:
    options = turns(position)
    if len(options) == 1:
        return options[0]
    options.sort(key=lambda turn: _liking(Way(position, turn)), reverse=True)
    if not share:
        return options[0]
    ending = Ending(position)
    worth = ending.wins if share == 1 else ending.value
    return going_out(position, options) or next(filter(worth, options), options[0])


def _liking(way: Way) -> tuple[int, ...]:
    """Keep a block and take your time. Without one, or once nothing holds you up, hurry."""
    position, spent = way.position, way.turn.spent
    if not _blocks(way.hand, position.unseen):
        return 0, size(spent)
    if not _blocks(position.unseen, way.hand):
        return 2, size(spent)
    opened = cards_after(spent) & position.unseen
    own_behind = sum(size(way.hand & lane) for lane in LANES if opened & lane)
    return 1, not opened, -size(spent), own_behind, not way.turn.stops


def _blocks(hand: int, other: int) -> int:
    """The cards of a hand that the other's next card of the colour follows."""
    return hand & (other & NUMBERS) >> 1


def _squeeze(losers: list[Way]) -> Squeeze | None:
    after = 0
    for way in losers:
        position = way.position
        held = _blocks(position.hand, position.unseen)
        if held and not _blocks(way.hand, position.unseen):
            if held.bit_count() > 1 or not _blocks(position.unseen, position.hand):
                return None
            return Squeeze(after, held)
        after += size(way.turn.spent)
    return None


def _sprint(first: Way, won: bool) -> int:
    for limit in range(1, _SPRINT_TURNS + 1):
        if _out_after(first, limit) if won else _out_within(first.handed_over(), limit):
            return limit
    return 0


def _out_within(position: Position, limit: int) -> bool:
    hand = position.hand
    if (size(hand) > _SPRINT_CARDS and limit > 1) or colours_in(hand) - pluses_in(hand) > limit:
        return False
    ways = (Way(position, turn) for turn in turns(position))
    return any(not way.hand or (limit > 1 and _out_after(way, limit - 1)) for way in ways)


def _out_after(way: Way, limit: int) -> bool:
    """Whether this turn's player goes out in so many more, whatever the other does."""
    if way.turn.ends_round(way.position):
        return False
    position = way.handed_over()
    return all(
        not turn.ends_round(position) and _out_within(Way(position, turn).handed_over(), limit)
        for turn in turns(position)
    )
