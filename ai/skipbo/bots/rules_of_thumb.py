"""Levels 2 to 5, who plan chains to the stock card by rules of thumb. They need no NumPy."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from ai.skipbo import search
from ai.skipbo.bots import discards
from ai.skipbo.node import FIRST_PILE, REFILLED, REVEALS, STOCK_PLAYED, height_of
from ai.skipbo.packed import top_of
from ai.skipbo.situation import DISCARDS, NONE, RIVAL, STOCK_TOP, TEAMS, WILD, situation_of
from ai.skipbo.turn import Turn
from game.rules.skipbo.model import PASS, PILES, TOP, SkipBoMove, SkipBoView

_NODE_LIMIT = 150

_FRESH_HAND = 25
_HAND_CARD = 2
_DISCARDED_CARD = 1
_DETOUR = -3
"""With partners, for each card before a stock card: a long line often builds past the other one."""


class Style(NamedTuple):
    """What a line is worth to a player, beside the points above that all of them give.

    A line to a stock card comes before any other.
    """

    discard: Callable[[SkipBoView], SkipBoMove]
    wild: float
    step_from_stock: float = 0  # for each card between the nearest pile and the stock card
    rival_near: tuple[float, ...] = ()  # by the cards between a pile and the next player's stock
    sees_covered_cards: bool = True  # in its own discard piles
    foresight: float = inf  # the longest line that it notices, in cards

    def line(self, view: SkipBoView) -> list[SkipBoMove]:
        """The builds that are worth making, or else the end of the turn."""
        situation = situation_of(view)
        if not self.sees_covered_cards:
            situation[DISCARDS:] = map(top_of, situation[DISCARDS:])
        turn = Turn(situation, _NODE_LIMIT)
        stops = turn.stops()
        longest = max(self.foresight, turn.depth(stops[0]))
        noticed = [index for index in stops if turn.depth(index) <= longest]
        to_stock = [index for index in noticed if turn.nodes[index] & STOCK_PLAYED]
        best = max(to_stock or noticed, key=partial(self._worth, turn))
        return turn.builds(view, best) or [self.discard(view) if view.hand else PASS]

    def _worth(self, turn: Turn, index: int) -> float:
        node, rivals_card = turn.nodes[index], turn.situation[STOCK_TOP + RIVAL]
        worth: float = _FRESH_HAND * bool(node & REFILLED)
        if self.rival_near and rivals_card not in (NONE, WILD):
            gap = min((rivals_card - 1 - height_of(node, pile)) % TOP for pile in range(PILES))
            worth += self.rival_near[gap] if gap < len(self.rival_near) else 0
        if self.step_from_stock and not node & REVEALS:
            worth += self.step_from_stock * search.nearest_to_stock(turn.situation, node)[0]
        if turn.situation[TEAMS] and node & STOCK_PLAYED:
            worth += _DETOUR * turn.depth(index)
        for source, card, _ in turn.path(index):
            if card == WILD:
                worth += self.wild
            else:
                worth += _HAND_CARD if source < FIRST_PILE else _DISCARDED_CARD
        return worth


HASTY = Style(discards.careless, wild=1.5, step_from_stock=-1, rival_near=(-1,))
DREAMY = Style(discards.careless, wild=-1.5, sees_covered_cards=False, foresight=2)
TIDY = Style(discards.tidy, wild=-3.5, rival_near=(-8,))
HOARDING = Style(discards.thrifty, wild=-200, rival_near=(-8, -2))
