"""Whole positions made from what one seat sees."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from game.match import chance
from game.rules.skipbo import SkipBoState, SkipBoView
from game.rules.skipbo import model as skipbo

_FITS_NOWHERE = skipbo.TOP + 1


def blind(view: SkipBoView) -> SkipBoState:
    """Nobody draws, and the others have only their open cards."""
    hands = [view.hand if seat == view.seat else () for seat in range(len(view.players))]
    under = [(_FITS_NOWHERE,) * (each.stock_count - 1) for each in view.players]
    return _state(view, hands, under, ())


def dealt(view: SkipBoView, deal: int = 0) -> SkipBoState:
    pack = iter(chance.reshuffle(_unseen(view), deal, 0, 0))
    under = [tuple(islice(pack, max(each.stock_count - 1, 0))) for each in view.players]
    hands = [
        view.hand if seat == view.seat else tuple(islice(pack, each.hand_count))
        for seat, each in enumerate(view.players)
    ]
    return replace(_state(view, hands, under, tuple(pack)), completed=view.completed)


def _unseen(view: SkipBoView) -> skipbo.Cards:
    piles = [view.hand, view.completed, *view.build_cards]
    piles += [pile for each in view.players for pile in each.discards]
    seen = Counter(card for pile in piles for card in pile)
    seen.update(each.stock_top for each in view.players if each.stock_top is not None)
    return tuple((Counter(skipbo.deck(view.decks)) - seen).elements())


def _state(
    view: SkipBoView,
    hands: Sequence[skipbo.Cards],
    under: Sequence[skipbo.Cards],
    draw: skipbo.Cards,
) -> SkipBoState:
    return SkipBoState(
        seats=tuple(
            skipbo.Seat(
                () if each.stock_top is None else (*rest, each.stock_top), hand, each.discards
            )
            for each, hand, rest in zip(view.players, hands, under, strict=True)
        ),
        draw=draw,
        turn=view.seat,
        teams=view.teams,
        builds=view.build_cards,
        passes=view.passes,
        stalled=view.stalled,
        decks=view.decks,
        force_ones=view.force_ones,
        force_stock=view.force_stock,
        keep_wilds=view.keep_wilds,
        standing=view.standing,
    )
