"""Solves two-player endings exactly: with the draw pile gone, nothing is hidden.

Since every number card's owner is known, the four pile heights say where all of them are. A set of
positions is one big integer with a bit for each combination of heights, at most 13**4, and laying
a card is a shift. So all positions with the same S and + cards are solved at once, backwards from
the end of the round. Every set below holds the positions in which the player to move succeeds.
"""

from itertools import combinations
from math import prod
from typing import NamedTuple

from ai.stopgo.bits import (
    GUARDS,
    LANES,
    NUMBERS,
    ONE_PLUS,
    ONE_STOP,
    extras_in,
    lowest,
    pluses_in,
    size,
    stops_in,
)
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn
from game.rules.stopgo.model import TOP

WHOLE_ROUND = 2
"""The count of silent turns at which a player has to lay a card, even without `must_lay`."""
ME, YOU = 0, 1

Extras = tuple[int, int]
"""The S and + cards of each player, as in a hand."""


class Ending:
    """A position with nothing hidden, and what each turn from it is worth with best play."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._yours = position.unseen
        self._grid = _Grid(position.need, (position.hand, self._yours))
        self._to_win = _Game(self._grid, position.must_lay, takes_ties=YOU)
        self._to_tie = _Game(self._grid, position.must_lay, takes_ties=ME)

    def wins(self, turn: Turn) -> bool:
        return self._succeeds(self._to_win, turn)

    def value(self, turn: Turn) -> float:
        """The mover's share of the win."""
        if self.wins(turn):
            return 1.0
        both_may_strand = extras_in(self._position.hand - turn.spent) and extras_in(self._yours)
        return 0.5 if both_may_strand and self._succeeds(self._to_tie, turn) else 0.0

    def _succeeds(self, game: "_Game", turn: Turn) -> bool:
        position = self._position
        extras = (extras_in(position.hand - turn.spent), extras_in(self._yours))
        if turn.spent or position.laid:
            good = game.handing_over(ME, extras, position.stopped[position.seat] + turn.stops)
        else:
            good = ~game.beginning(YOU, extras, 0, position.silent + 1)
        return bool(good >> self._grid.cell(position.need + (turn.spent & NUMBERS)) & 1)


def _cards_left(need: int) -> list[int]:
    return [(GUARDS & lane).bit_length() - (need & lane).bit_length() for lane in LANES]


class _Grid:
    """A cell for each count of cards left in each colour. In cell 0 every number is laid."""

    def __init__(self, need: int, hands: tuple[int, int]) -> None:
        self._sizes = [left + 1 for left in _cards_left(need)]
        self.strides = [prod(self._sizes[:colour]) for colour in range(len(LANES))]
        self.all = (1 << prod(self._sizes)) - 1
        self.stoppable = [self._where(colour, (1 << TOP) - 2) for colour in range(len(LANES))]
        self.holds_next: list[list[int]] = [[], []]
        self.without_numbers = [self.all, self.all]
        for player, hand in enumerate(hands):
            for colour, lane in enumerate(LANES):
                own = sum(1 << n for n in range(1, TOP + 1) if hand & (GUARDS & lane) >> n)
                self.holds_next[player].append(self._where(colour, own))
                self.without_numbers[player] &= self._where(colour, lowest(own) - 1)
        self.cannot_lay = [self.stuck(player, 0) for player in (ME, YOU)]

    def stuck(self, player: int, blocked: int) -> int:
        """The cells in which the player can lay no number card."""
        cells = self.all
        for lane, holding in zip(LANES, self.holds_next[player], strict=True):
            if not lane & blocked:
                cells &= ~holding
        return cells

    def cell(self, need: int) -> int:
        return sum(n * stride for n, stride in zip(_cards_left(need), self.strides, strict=True))

    def _where(self, colour: int, counts: int) -> int:
        """The cells whose count of cards left in this colour is one of the bits of `counts`."""
        stride, choices = self.strides[colour], self._sizes[colour]
        cells = sum(((1 << stride) - 1) << n * stride for n in range(choices) if counts >> n & 1)
        period = stride * choices
        while period < self.all.bit_length():
            cells |= cells << period
            period *= 2
        return cells & self.all


class _Laying(NamedTuple):
    anything: int
    """Success by a turn that lays some card."""
    colours: list[int]
    """Success by laying the next card of each colour, and whatever may follow it."""


class _Game:
    """The ending with ties counted as a success of one player, so that there are two results."""

    def __init__(self, grid: _Grid, must_lay: bool, takes_ties: int) -> None:
        self._grid = grid
        self._must_lay = must_lay
        self._takes_ties = takes_ties
        self._layings: dict[tuple[int, Extras, int], _Laying] = {}
        self._handovers: dict[tuple[int, Extras, int], int] = {}

    def beginning(self, player: int, extras: Extras, blocked: int, silent: int) -> int:
        """At the start of a turn. `blocked` is what the other has just stopped."""
        grid, other = self._grid, 1 - player
        laying = self._laying(player, extras, blocked).anything
        if not self._must_lay and (blocked or 0 < silent < WHOLE_ROUND):
            return laying | grid.all ^ self.beginning(other, extras, 0, silent + 1)
        if blocked:
            return laying | grid.stuck(player, blocked) & ~self.beginning(other, extras, 0, 1)
        # Even a free first pass is as good as forbidden: the other could pass back, and then it is.
        return laying | grid.cannot_lay[player] & ~self._laying(other, extras, 0).anything

    def handing_over(self, player: int, extras: Extras, stopped: int) -> int:
        """At the end of a turn that laid something."""
        key = (player, extras, stopped)
        if key not in self._handovers:
            reply = self.beginning(1 - player, extras, stopped, 0)
            self._handovers[key] = self._finished(player, extras) | (self._grid.all - 1) & ~reply
        return self._handovers[key]

    def _finished(self, player: int, extras: Extras) -> int:
        """Where the round is over: the player is out, or it is blocked in their favour."""
        if not extras[player]:
            return self._grid.without_numbers[player]
        return int(size(extras[player]) < size(extras[1 - player]) + (player == self._takes_ties))

    def _laying(self, player: int, extras: Extras, blocked: int) -> _Laying:
        key = (player, extras, blocked)
        if key not in self._layings:
            if blocked:
                self._solve_blocked(player, extras, blocked)
            else:
                self._solve_open(extras)
        return self._layings[key]

    def _solve_open(self, extras: Extras) -> None:
        """Each player's sets depend on the other's one card later, so repeat until they settle."""
        grid = self._grid
        exits = [self._spending(player, extras, 0) for player in (ME, YOU)]
        finished = [self._finished(player, extras) for player in (ME, YOU)]
        layings = [_Laying(0, [0] * len(LANES))] * 2
        unfinished = grid.all - 1
        before = None
        while layings != before:
            before = layings[:]
            for player, other in ((ME, YOU), (YOU, ME)):
                theirs, stuck = layings[other].anything, grid.cannot_lay[other]
                no_reply = (unfinished ^ theirs) & (unfinished ^ stuck | layings[player].anything)
                ending = finished[player] | no_reply & unfinished
                layings[player] = self._one_card(player, 0, ending, exits[player], layings[player])
        for player in (ME, YOU):
            self._layings[player, extras, 0] = layings[player]

    def _solve_blocked(self, player: int, extras: Extras, blocked: int) -> None:
        ending = self.handing_over(player, extras, 0)
        exits = self._spending(player, extras, blocked)
        before, laying = None, _Laying(0, [0] * len(LANES))
        while laying != before:
            before, laying = laying, self._one_card(player, blocked, ending, exits, laying)
        self._layings[player, extras, blocked] = laying

    def _one_card(
        self, player: int, blocked: int, ending: int, exits: _Laying, known: _Laying
    ) -> _Laying:
        """Success by a card after which the player can end, spend an extra, or lay on."""
        grid = self._grid
        anything, colours = exits.anything, [0] * len(LANES)
        for colour, lane in enumerate(LANES):
            if not lane & blocked:
                after = ending | exits.colours[colour] | known.colours[colour]
                colours[colour] = after << grid.strides[colour] & grid.holds_next[player][colour]
                anything |= colours[colour]
        return _Laying(anything, colours)

    def _spending(self, player: int, extras: Extras, blocked: int) -> _Laying:
        """Success by an S, which is laid last; and, while laying each colour, by an S or a +."""
        free = [colour for colour, lane in enumerate(LANES) if not lane & blocked]
        stopping = 0
        for count in range(1, stops_in(extras[player]) + 1):
            left = _without(extras, player, ONE_STOP * count)
            for chosen in combinations(free, count):
                good = self.handing_over(player, left, sum(LANES[colour] for colour in chosen))
                for colour in chosen:
                    good &= self._grid.stoppable[colour]
                stopping |= good
        colours = [stopping] * len(LANES)
        if pluses_in(extras[player]):
            switched = self._laying(player, _without(extras, player, ONE_PLUS), blocked).colours
            for first, second in combinations(free, 2):
                colours[first] |= switched[second]
                colours[second] |= switched[first]
        return _Laying(stopping, colours)


def _without(extras: Extras, player: int, cards: int) -> Extras:
    return (extras[ME] - cards, extras[YOU]) if player == ME else (extras[ME], extras[YOU] - cards)
