"""How often a stock card is reached after a line, over hands drawn from the unseen cards."""

import random
from functools import lru_cache

from msgspec.structs import replace

from ai.skipbo.chain import chain_to_stock
from ai.skipbo.coach.remains import Remains, own_seats
from ai.skipbo.situation import unseen_cards
from game.rules.skipbo.model import HAND_SIZE, PILES, Cards, SkipBoView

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


def _share(reached: int) -> float:
    return min(max(reached / SAMPLES, _UNPROVEN), 1 - _UNPROVEN)


@lru_cache(maxsize=32)
def rival_reaches(view: SkipBoView, heights: tuple[int, ...], seat: int, owner: int) -> float:
    """How often `seat` could play the stock card of `owner`, itself or its partner."""
    players = tuple(
        each if number == owner else replace(each, stock_top=None)
        for number, each in enumerate(view.players)
    )
    theirs = replace(view, seat=seat, build=heights, players=players, hand=())
    if chain_to_stock(theirs):
        return 1.0
    size = min(HAND_SIZE, view.players[seat].hand_count + _supply(view))
    return _share(sum(bool(chain_to_stock(replace(theirs, hand=s[:size]))) for s in _samples(view)))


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
    count, reached = min(HAND_SIZE - len(remains.hand), _supply(view)) * draws, 0
    for sample in _samples(view):
        players = list(left.players)
        if turned is not None and sample:
            seat = own_seats(view)[turned]
            players[seat] = replace(players[seat], stock_top=sample[-1])
        hand = remains.hand + sample[:count]
        reached += bool(chain_to_stock(replace(left, hand=hand, players=tuple(players))))
    return _share(reached)
