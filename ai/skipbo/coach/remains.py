"""What a line leaves on the table, in a form that can be altered and judged again."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ai.coach.evaluator import Moves
from ai.skipbo import network
from ai.skipbo import situation as row
from ai.skipbo.node import REFILLED, STOCK_PLAYED, root_of
from ai.skipbo.packed import pack
from game.rules.skipbo.model import HAND_SIZE, PILES, TOP, WILD, Cards, SkipBoView, partner_of

NUMBERS = range(1, TOP + 1)
_FIRST_STOCK_PLAYED = STOCK_PLAYED & -STOCK_PLAYED


class Build(NamedTuple):
    card: int
    number: int
    """What the card stands for."""
    source: str


class Remains(NamedTuple):
    """The mover's side has places 0 and 1, as in a situation."""

    table: tuple[int, ...]
    """The situation before the line, for all that the fields below leave out."""
    heights: tuple[int, ...]
    hand: Cards
    under: tuple[Cards, ...]
    """The side's discard piles before the discard."""
    discard: int | None = None
    slot: int = 0
    stock_played: int | None = None
    """The place whose stock card ended the line."""
    refilled: bool = False
    builds: tuple[Build, ...] = ()

    @property
    def piles(self) -> tuple[Cards, ...]:
        if self.discard is None:
            return self.under
        return replaced(self.under, self.slot, (*self.under[self.slot], self.discard))

    @property
    def free(self) -> Cards:
        """The cards that nothing covers."""
        return self.hand + tuple(pile[-1] for pile in self.piles if pile)

    @property
    def ends_turn(self) -> bool:
        return self.stock_played is None and not self.refilled

    @property
    def wins(self) -> bool:
        return self.stock_played is not None and row.side_count(self.table, 0) == 1

    @property
    def result(self) -> object:
        own, partners = sorted(self.piles[:PILES]), sorted(self.piles[PILES:])
        return self.wins or (self.heights, self.hand, *own, *partners, self.stock_played)

    def distance(self, card: int) -> int:
        """How many cards the nearest building pile takes before this one."""
        return 0 if card == WILD else min((card - 1 - height) % TOP for height in self.heights)

    def having(self, index: int, *values: int) -> "Remains":
        """With other values in the situation, from this index on."""
        return self._replace(table=self.table[:index] + values + self.table[index + len(values) :])


def replaced(piles: tuple[Cards, ...], slot: int, pile: Cards) -> tuple[Cards, ...]:
    return (*piles[:slot], pile, *piles[slot + 1 :])


def own_seats(view: SkipBoView) -> list[int]:
    return [view.seat, partner_of(view.seat, len(view.players))][: 1 + view.teams]


@lru_cache(maxsize=64)
def remains_of(view: SkipBoView, moves: Moves) -> Remains:
    """`moves` are a whole decision."""
    table, heights, hand = row.situation_of(view), list(view.build), list(view.hand)
    side = [view.players[seat] for seat in own_seats(view)]
    piles, builds = [list(pile) for player in side for pile in player.discards], []
    for count, move in enumerate(moves, 1):
        source = move.source
        if move.from_hand:
            hand.remove(card := source.card)
        elif move.from_stock:
            card = side[source.partner].stock_top
            if count < len(moves):  # a partner's last card, which reveals nothing
                table[row.STOCK_TOP + source.partner] = row.NONE
                table[row.STOCK_COUNT + source.partner] = 0
        elif move.is_build:
            card = piles[PILES * source.partner + source.slot].pop()
        if move.is_build:
            builds.append(Build(card, heights[move.slot] + 1, source.kind))
            heights[move.slot] = (heights[move.slot] + 1) % TOP
    last = moves[-1]
    return Remains(
        table=tuple(table),
        heights=tuple(sorted(heights)),
        hand=tuple(sorted(hand)),
        under=tuple(map(tuple, piles)),
        discard=last.source.card if last.target == "discard" else None,
        slot=last.slot if last.target == "discard" else 0,
        stock_played=int(last.source.partner) if last.from_stock else None,
        refilled=last.is_build and not hand and bool(table[row.SUPPLY] or not last.from_stock),
        builds=tuple(builds),
    )


def worths(lines: Sequence[Remains]) -> dict[Remains, float]:
    """The mover's log-odds of winning after each. One call costs as much as fifty more lines."""
    distinct = list(dict.fromkeys(lines))
    situations = list(map(_situation_after, distinct))
    nodes = [[_node(*each)] for each in zip(distinct, situations, strict=True)]
    found = network.joint_log_odds(situations, nodes)
    return {each: float(worth[0]) for each, worth in zip(distinct, found, strict=True)}


def _situation_after(remains: Remains) -> row.Situation:
    situation = list(remains.table)
    situation[row.BUILDS] = pack(remains.heights)
    hand = sorted(map(row.code_of, remains.hand))
    situation[row.HAND : row.HAND + HAND_SIZE] = hand + [row.NONE] * (HAND_SIZE - len(hand))
    for slot, pile in enumerate(remains.piles):
        situation[row.DISCARDS + slot] = pack([*map(row.code_of, pile[-row.PILE_DEPTH :])])
    return situation


def _node(remains: Remains, situation: row.Situation) -> int:
    node = root_of(situation) | REFILLED * remains.refilled
    if remains.stock_played is not None:
        node |= _FIRST_STOCK_PLAYED << remains.stock_played
    return node
