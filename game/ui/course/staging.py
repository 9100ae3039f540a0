"""Whole positions from the few cards that matter. The learner has seat 0 and is to move."""

from collections import Counter
from itertools import islice

from msgspec.structs import replace

from game.match import chance
from game.rules.skipbo import SkipBoState
from game.rules.skipbo import model as skipbo
from game.rules.stopgo import StopGoState
from game.rules.stopgo import model as stopgo

_STOCK = 8


def _cards(text: str) -> skipbo.Cards:
    return tuple(skipbo.WILD if word == "*" else int(word) for word in text.split())


def _seat(text: str) -> skipbo.Seat:
    stock, hand, *piles = map(_cards, text.split("|"))
    return skipbo.Seat(stock, hand, (*piles, *[()] * (skipbo.PILES - len(piles))))


def skipbo_table(heights: str, learner: str, teacher: str, draw: str) -> SkipBoState:
    """A seat is `stock | hand | discard pile | ...`, each pile bottom first; `*` is a wild."""
    seats = _seat(learner), _seat(teacher)
    builds = tuple(tuple(range(1, height + 1)) for height in _cards(heights))
    placed = [*builds, _cards(draw), *(p for s in seats for p in (s.stock, s.hand, *s.discards))]
    spare = Counter(skipbo.DECK) - Counter(card for pile in placed for card in pile)
    rest = iter(chance.reshuffle(tuple(spare.elements()), 0, 0, 0))
    filled = tuple(
        replace(seat, stock=(*islice(rest, _STOCK - len(seat.stock)), *seat.stock))
        for seat in seats
    )
    return SkipBoState(filled, (*_cards(draw), *rest), 0, builds=builds)


def stopgo_table(learner: str, teacher: str, draw: str = "") -> StopGoState:
    """Every other card has been laid."""
    hands, to_draw = (tuple(learner.split()), tuple(teacher.split())), tuple(draw.split())
    laid = Counter(stopgo.deck(extras=2)) - Counter(sum(hands, to_draw))
    return StopGoState(
        hands,
        to_draw,
        0,
        piles=tuple(sum(card[0] == colour for card in laid) for colour in stopgo.COLOURS),
        spent=tuple(card for card in laid.elements() if card in (stopgo.STOP, stopgo.PLUS)),
        must_lay=True,
    )
