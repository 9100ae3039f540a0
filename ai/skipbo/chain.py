"""Whether the cards in sight lead to a stock card. Unlike the search of a turn, this is exact.

It goes depth first and without a cap. Two arguments keep it small:

- A card in the hand can do later whatever its like on a discard pile can, and a wild whatever a
  number can. So the hand is used only where the piles offer no such card, and its wilds last.
- A position is hopeless if every way to a stock card lacks more numbers than there are wilds left.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.skipbo.model import TOP, WILD, Cards, SkipBoMove, SkipBoView, Source, partner_of
from game.rules.skipbo.notation import HAND_SOURCES, PILE_SOURCES, STOCK_SOURCES, build


class _Position(NamedTuple):
    heights: tuple[int, ...]
    hand: Cards
    piles: tuple[Cards, ...]  # the mover's, then the partner's


_PILE_SOURCES = [source for sources in PILE_SOURCES for source in sources]


def chain_to_stock(view: SkipBoView) -> list[SkipBoMove]:
    """Builds that end with one of the side's stock cards, whatever is drawn on the way; or none."""
    owners = [view.seat, partner_of(view.seat, len(view.players))][: 1 + view.teams]
    side = [view.players[seat] for seat in owners]
    stocks = {
        source: player.stock_top
        for source, player in zip(STOCK_SOURCES, side, strict=False)
        if player.stock_top is not None
    }
    piles = tuple(pile for player in side for pile in player.discards)
    return _chain(_Position(view.build, tuple(sorted(view.hand)), piles), stocks, set())


def _chain(at: _Position, stocks: dict[Source, int], tried: set[_Position]) -> list[SkipBoMove]:
    ways = sorted(
        (0 if card == WILD else (card - 1 - height) % TOP, slot, source)
        for source, card in stocks.items()
        for slot, height in enumerate(at.heights)
    )
    if ways[0][0] == 0:
        return [build(ways[0][2], ways[0][1])]
    key = at._replace(heights=tuple(sorted(at.heights)))
    if key in tried:
        return []
    tried.add(key)
    left = sum(at.piles, at.hand)
    if all(_lacking(left, at.heights[slot], cards) > left.count(WILD) for cards, slot, _ in ways):
        return []
    for slot in dict.fromkeys(slot for _, slot, _ in ways):
        for source, following in _builds_on(at, slot):
            if rest := _chain(following, stocks, tried):
                return [build(source, slot), *rest]
    return []


def _lacking(left: Cards, height: int, cards: int) -> int:
    return sum((height + step) % TOP + 1 not in left for step in range(cards))


def _builds_on(at: _Position, slot: int) -> Iterator[tuple[Source, _Position]]:
    needed = at.heights[slot] + 1
    heights = (*at.heights[:slot], needed % TOP, *at.heights[slot + 1 :])
    offered = False
    for card in needed, WILD:
        for index, pile in enumerate(at.piles):
            if pile and pile[-1] == card:
                piles = (*at.piles[:index], pile[:-1], *at.piles[index + 1 :])
                yield _PILE_SOURCES[index], _Position(heights, at.hand, piles)
                offered = True
        if not offered and card in at.hand:
            index = at.hand.index(card)
            hand = at.hand[:index] + at.hand[index + 1 :]
            yield HAND_SOURCES[card], _Position(heights, hand, at.piles)
            offered = True


def up_to_refill(view: SkipBoView, chain: list[SkipBoMove]) -> list[SkipBoMove]:
    """A chain as far as the fresh hand, if it draws one."""
    held, supply, heights = len(view.hand), view.draw_count + len(view.completed), list(view.build)
    for count, move in enumerate(chain, 1):
        held -= move.from_hand
        heights[move.slot] = (heights[move.slot] + 1) % TOP
        supply += not heights[move.slot]
        if supply and not held:
            return chain[:count]
    return chain
