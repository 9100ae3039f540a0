"""How often a stock card is reached after a line, over hands drawn from the unseen cards."""

import random
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import starmap

from msgspec.structs import replace

from ai.skipbo.chain import chain_to_stock
from ai.skipbo.coach.remains import Build, Remains, own_seats, remains_of
from ai.skipbo.situation import unseen_cards
from game.rules.skipbo.model import HAND_SIZE, PILES, TOP, WILD, Cards, SkipBoView

Tops = tuple[int | None, ...]
"""A side's stock cards."""

SAMPLES = 150
_UNPROVEN = 0.5 / SAMPLES
"""Keeps a sampled share from claiming never or always."""


@lru_cache(maxsize=4)
def _samples(view: SkipBoView) -> list[Cards]:
    """The same for both lines, so that a difference is theirs. The last card is a stock card."""
    unseen, rng = sorted(unseen_cards(view).elements()), random.Random(0)
    return [tuple(rng.sample(unseen, min(HAND_SIZE + 1, len(unseen)))) for _ in range(SAMPLES)]


def _supply(view: SkipBoView) -> int:
    return view.draw_count + len(view.completed)


@cache
def way(height: int, card: int) -> frozenset[int]:
    """The numbers that a pile takes before the card fits."""
    steps = 0 if card == WILD else (card - 1 - height) % TOP
    return frozenset((height + step) % TOP + 1 for step in range(steps))


def _share(view: SkipBoView, samples: Iterable[tuple[Cards, Tops]]) -> float:
    """Of these hands and stock cards, with which the seat to move gets to a stock card.

    Counting the numbers that are missing settles most of them. The rest are searched.
    """
    seats = own_seats(view)
    piles = [pile for seat in seats for pile in view.players[seat].discards if pile]
    on_top, anywhere = tuple(pile[-1] for pile in piles), sum(piles, ())

    @cache
    def gaps(tops: Tops, cards: Cards) -> set[frozenset[int]]:
        stocks = (top for top in tops if top is not None)
        return {way(height, top).difference(cards) for top in stocks for height in view.build}

    def closes(hand: Cards, tops: Tops, cards: Cards) -> bool:
        wilds = hand.count(WILD) + cards.count(WILD)
        return any(len(gap.difference(hand)) <= wilds for gap in gaps(tops, cards))

    def reaches(hand: Cards, tops: Tops) -> bool:
        if not closes(hand, tops, anywhere):
            return False
        if closes(hand, tops, on_top):
            return True
        return bool(chain_to_stock(replace(_with_tops(view, tops), hand=hand)))

    return min(max(sum(starmap(reaches, samples)) / SAMPLES, _UNPROVEN), 1 - _UNPROVEN)


def _tops(view: SkipBoView) -> Tops:
    return tuple(view.players[seat].stock_top for seat in own_seats(view))


def _with_tops(view: SkipBoView, tops: Tops) -> SkipBoView:
    players = list(view.players)
    for seat, top in zip(own_seats(view), tops, strict=True):
        players[seat] = replace(players[seat], stock_top=top)
    return replace(view, players=tuple(players))


def _rivals_view(view: SkipBoView, heights: tuple[int, ...], seat: int, owner: int) -> SkipBoView:
    """With nothing but open cards, and only the stock card of `owner`."""
    theirs = replace(view, seat=seat, build=heights, hand=())
    tops = (view.players[each].stock_top if each == owner else None for each in own_seats(theirs))
    return _with_tops(theirs, tuple(tops))


@lru_cache(maxsize=32)
def sure_way(view: SkipBoView, heights: tuple[int, ...], seat: int, owner: int) -> Sequence[Build]:
    """The open cards that take `seat` to the stock card of `owner`, and that card; or none."""
    theirs = _rivals_view(view, heights, seat, owner)
    chain = chain_to_stock(theirs)
    return remains_of(theirs, tuple(chain)).builds if chain else ()


@lru_cache(maxsize=32)
def rival_reaches(view: SkipBoView, heights: tuple[int, ...], seat: int, owner: int) -> float:
    """How often `seat` could play the stock card of `owner`, itself or its partner."""
    if sure_way(view, heights, seat, owner):
        return 1.0
    theirs = _rivals_view(view, heights, seat, owner)
    size, tops = min(HAND_SIZE, view.players[seat].hand_count + _supply(view)), _tops(theirs)
    return _share(theirs, ((sample[:size], tops) for sample in _samples(view)))


def as_left(view: SkipBoView, remains: Remains) -> SkipBoView:
    """The mover's view with the cards as the line leaves them, but the same stock cards."""
    players = list(view.players)
    for place, seat in enumerate(own_seats(view)):
        players[seat] = replace(players[seat], discards=remains.piles[PILES * place :][:PILES])
    return replace(view, build=remains.heights, hand=remains.hand, players=tuple(players))


@lru_cache(maxsize=32)
def mover_reaches(view: SkipBoView, remains: Remains) -> float:
    """How often the mover could go on to a stock card, if nobody touched the building piles: to
    the one turned up next, if the line played one, or else after the next draw."""
    left, turned = as_left(view, remains), remains.stock_played
    if turned is None and chain_to_stock(left):
        return 1.0
    draws = turned is None or remains.refilled
    count, tops = min(HAND_SIZE - len(remains.hand), _supply(view)) * draws, _tops(view)

    def dealt(sample: Cards) -> tuple[Cards, Tops]:
        following = (sample[-1] if sample and n == turned else top for n, top in enumerate(tops))
        return remains.hand + sample[:count], tuple(following)

    return _share(left, map(dealt, _samples(view)))
