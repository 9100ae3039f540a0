"""What open cards decide: whatever the next player holds or draws, they can do this."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from ai.skipbo.node import REVEALS, STOCK_PLAYED, height_of, holds, stock_unplayed, taken_from
from ai.skipbo.situation import DISCARDS, HAND, RIVAL, STOCK_COUNT, STOCK_TOP, TEAMS, Situation
from ai.skipbo.turn import card_of
from game.rules.skipbo.model import HAND_SIZE, PILES, TOP, WILD, Cards, SkipBoView, partner_of

T = TypeVar("T")


class OpenCards(NamedTuple):
    """Those of the side that plays next."""

    heights: tuple[int, ...]
    """Of the building piles, in ascending order."""
    piles: tuple[Cards, ...]
    tops: tuple[int | None, ...]
    """The next player's stock card, and then a partner's."""
    counts: tuple[int, ...]


def next_side(view: SkipBoView, heights: tuple[int, ...]) -> OpenCards:
    """If the mover ends the turn with the building piles at these heights."""
    seat = (view.seat + 1) % len(view.players)
    owners = [seat, partner_of(seat, len(view.players))][: 1 + view.teams]
    side = [view.players[each] for each in owners]
    return OpenCards(
        tuple(sorted(heights)),
        tuple(pile for each in side for pile in each.discards),
        tuple(each.stock_top for each in side),
        tuple(each.stock_count for each in side),
    )


@lru_cache(maxsize=512)
def goes_out(cards: OpenCards) -> bool:
    """Whether they can play every stock card that they have left, all of which lie open."""
    if not any(cards.counts):
        return True
    return max(cards.counts) == 1 and any(map(goes_out, _ways(cards)))


@lru_cache(maxsize=512)
def after_sure_card(cards: OpenCards) -> OpenCards | None:
    """Once they have reached a stock card by a shortest way. The one beneath it is None."""
    return next(_ways(cards), None)


def _ways(start: OpenCards) -> Iterator[OpenCards]:
    """Every position just after a stock card that the discard piles lead to, the nearest first."""
    found, known = [start], {start}
    for cards in found:
        if _is_hopeless(cards):
            continue
        for height in set(cards.heights):
            heights = list(cards.heights)
            heights[heights.index(height)] = (height + 1) % TOP
            built = cards._replace(heights=tuple(sorted(heights)))
            for place, top in enumerate(cards.tops):
                if top in (height + 1, WILD):
                    counts = _with(cards.counts, place, cards.counts[place] - 1)
                    yield built._replace(tops=_with(cards.tops, place, None), counts=counts)
            for slot, pile in enumerate(cards.piles):
                if pile and pile[-1] in (height + 1, WILD):
                    following = built._replace(piles=_with(cards.piles, slot, pile[:-1]))
                    if following not in known:
                        known.add(following)
                        found.append(following)


def _is_hopeless(cards: OpenCards) -> bool:
    """Every way to a stock card lacks more numbers than there are wilds, however deep they lie."""
    left = [card for pile in cards.piles for card in pile]
    return WILD not in cards.tops and all(
        sum((height + step) % TOP + 1 not in left for step in range((top - 1 - height) % TOP))
        > left.count(WILD)
        for top in cards.tops
        if top is not None
        for height in cards.heights
    )


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def settled(situation: Situation, nodes: list[int]) -> list[int] | None:
    """For each stop: -1 if the next side goes out, 1 if the mover's does, or else 0.

    None if nobody is near enough to the end.
    """
    theirs, ours = (_side_at(situation, place) for place in (RIVAL, 0))
    if not (theirs or (ours and sum(ours.counts) > 1)):
        return None

    def result(node: int) -> int:
        heights = tuple(height_of(node, pile) for pile in reversed(range(PILES)))
        if node & STOCK_PLAYED and ours:
            return int(goes_out(_left_at(situation, node, ours)._replace(heights=heights)))
        return -int(
            bool(theirs and not node & REVEALS and goes_out(theirs._replace(heights=heights)))
        )

    return list(map(result, nodes))


def _side_at(situation: Situation, place: int) -> OpenCards | None:
    """Without the building piles. None unless all its stock cards lie open."""
    places = range(place, place + 1 + situation[TEAMS])
    counts = tuple(situation[STOCK_COUNT + each] for each in places)
    if max(counts) > 1:
        return None
    tops = (situation[STOCK_TOP + each] for each in places)
    piles = situation[DISCARDS + place * PILES :][: len(places) * PILES]
    return OpenCards(
        (), tuple(map(_cards_in, piles)), tuple(card_of(t) if t else None for t in tops), counts
    )


def _cards_in(packed: int) -> Cards:
    return tuple(card_of(int(digit, 16)) for digit in f"{packed:x}") if packed else ()


def _left_at(situation: Situation, node: int, ours: OpenCards) -> OpenCards:
    """To the mover their hand lies open too, each card like a pile of its own."""
    piles = (pile[: len(pile) - taken_from(node, slot)] for slot, pile in enumerate(ours.piles))
    hand = ((card_of(situation[HAND + slot]),) for slot in range(HAND_SIZE) if holds(node, slot))
    counts = tuple(count * stock_unplayed(node, place) for place, count in enumerate(ours.counts))
    tops = tuple(top if count else None for top, count in zip(ours.tops, counts, strict=True))
    return OpenCards((), (*piles, *hand), tops, counts)
