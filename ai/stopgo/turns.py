"""The ways to play the rest of a turn. Nothing is revealed during one, so it is one decision."""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from ai.stopgo.bits import (
    BIT_OF,
    CARD_OF,
    GUARDS,
    LANE_OF,
    LANE_OF_COLOUR,
    LANES,
    NUMBERS,
    ONE_PLUS,
    ONE_STOP,
    STOPPABLE,
    each_bit,
    pluses_in,
    runs_from,
    stops_in,
)
from ai.stopgo.position import Position
from game.rules.stopgo import notation
from game.rules.stopgo.model import END, StopGoMove

MAX_COMBINATIONS = 250
"""Several + cards and long runs in every colour can be combined in too many ways to list. Beyond
this many, only the first card or the whole of each run is laid."""


class Turn(NamedTuple):
    spent: int
    """What leaves the hand."""
    stops: int
    """The lanes that it stops."""
    lays: tuple[StopGoMove, ...]
    """Its moves, without the closing `end`."""

    @classmethod
    def of(cls, moves: Iterable[StopGoMove]) -> "Turn":
        lays = tuple(move for move in moves if move != END)
        spent = stops = 0
        for move in lays:
            if move.kind == "stop":
                spent += ONE_STOP
                stops += LANE_OF_COLOUR[move.colour]
            else:
                spent += BIT_OF[move.card] + ONE_PLUS * move.with_plus
        return cls(spent, stops, lays)

    def ends_round(self, position: Position) -> bool:
        return self.spent == position.hand or position.need + (self.spent & NUMBERS) == GUARDS

    def moves(self, position: Position) -> tuple[StopGoMove, ...]:
        return self.lays if self.lays and self.ends_round(position) else (*self.lays, END)


def turns(position: Position) -> list[Turn]:
    """The distinct legal turns."""
    return [
        turn
        for lay in _number_lays(position)
        for turn in _with_stops(position, lay)
        if turn.spent or not position.has_to_lay
    ]


def going_out(position: Position, options: Iterable[Turn]) -> Turn | None:
    return next((turn for turn in options if turn.spent == position.hand), None)


def _number_lays(position: Position) -> Iterable[Turn]:
    found = {0: Turn(0, 0, ())}
    open_lanes = ~position.blocked
    runs = runs_from(position.playable, position.hand)
    combined = math.prod((runs & lane).bit_count() + 1 for lane in LANES)
    too_many = pluses_in(position.hand) > 1 and combined > MAX_COMBINATIONS
    frontier: dict[tuple[int, int], tuple[StopGoMove, ...]] = {(0, position.lane): ()}
    while frontier:
        grown: dict[tuple[int, int], tuple[StopGoMove, ...]] = {}
        for (spent, lane), lays in frontier.items():
            hand = position.hand - spent
            for start in each_bit(hand & (position.need + (spent & NUMBERS)) & open_lanes):
                switching = bool(lane) and not start & lane
                if not pluses_in(hand) if switching else spent:
                    continue
                run = each_bit(runs_from(start, hand))
                names = [notation.lay(CARD_OF[card], switching and card == start) for card in run]
                for length in sorted({1, len(run)}) if too_many else range(1, len(run) + 1):
                    total = spent + sum(run[:length]) + ONE_PLUS * switching
                    moves = grown.setdefault((total, LANE_OF[start]), (*lays, *names[:length]))
                    found.setdefault(total, Turn(total, 0, moves))
        frontier = grown
    return found.values()


def _with_stops(position: Position, lay: Turn) -> Iterator[Turn]:
    """An S laid earlier in the turn could do nothing that it cannot do at the end."""
    yield lay
    if held := stops_in(position.hand):
        piles = (position.need + (lay.spent & NUMBERS)) & STOPPABLE & ~position.blocked
        for count in range(1, held + 1):
            for chosen in combinations(each_bit(piles), count):
                yield Turn(
                    lay.spent + ONE_STOP * count,
                    sum(LANE_OF[card] for card in chosen),
                    (*lay.lays, *(notation.stop(CARD_OF[card][0]) for card in chosen)),
                )
