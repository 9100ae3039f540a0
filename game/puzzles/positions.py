"""Whole positions made from what one seat sees.

In a *blind* one no hidden card can help that seat: the solver works on it. In a *dealt* one the
hidden cards are real, for the table.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import Any

from msgspec.structs import replace

from game.match import chance
from game.rules.skipbo import SkipBoState, SkipBoView
from game.rules.skipbo import model as skipbo
from game.rules.stopgo import StopGoState, StopGoView
from game.rules.stopgo import model as stopgo

AnyView = SkipBoView | StopGoView

_FITS_NOWHERE = skipbo.TOP + 1
_NO_CARD = "?"


def blind(view: AnyView) -> Any:
    """Skip-Bo: nobody draws, and the others have only their open cards.

    Stop & go +, for two: the rival holds every card that the seat cannot see.
    """
    if isinstance(view, SkipBoView):
        hands = [view.hand if seat == view.seat else () for seat in range(len(view.players))]
        under = [(_FITS_NOWHERE,) * (each.stock_count - 1) for each in view.players]
        return _skipbo(view, hands, under, ())
    return _stopgo(view, [_unseen_in_stopgo(view)], (_NO_CARD,) * view.draw_count)


def dealt(view: AnyView, deal: int = 0) -> Any:
    if isinstance(view, StopGoView):
        # The cards that the piles need soonest go into hands, to punish whoever opens a way.
        shuffled = chance.reshuffle(_unseen_in_stopgo(view), deal, 0, 0)
        first = {
            min((c for c in shuffled if c[0] == colour), key=stopgo.hand_order, default="")
            for colour in stopgo.COLOURS
        }
        cards = iter(sorted(shuffled, key=lambda card: card not in first))
        others = [each for seat, each in enumerate(view.players) if seat != view.seat]
        held = [tuple(islice(cards, each.hand_count)) for each in others]
        return _stopgo(view, held, tuple(cards))
    pack = iter(chance.reshuffle(_unseen_in_skipbo(view), deal, 0, 0))
    under = [tuple(islice(pack, max(each.stock_count - 1, 0))) for each in view.players]
    hands = [
        view.hand if seat == view.seat else tuple(islice(pack, each.hand_count))
        for seat, each in enumerate(view.players)
    ]
    return replace(_skipbo(view, hands, under, tuple(pack)), completed=view.completed)


def _unseen_in_skipbo(view: SkipBoView) -> skipbo.Cards:
    piles = [view.hand, view.completed, *view.build_cards]
    piles += [pile for each in view.players for pile in each.discards]
    seen = Counter(card for pile in piles for card in pile)
    seen.update(each.stock_top for each in view.players if each.stock_top is not None)
    return tuple((Counter(skipbo.deck(view.decks)) - seen).elements())


def _skipbo(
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


def _unseen_in_stopgo(view: StopGoView) -> stopgo.Cards:
    seen = Counter([*view.hand, *view.spent, *[stopgo.STOP] * len(view.stops)])
    seen.update(f"{colour}{n + 1}" for colour, top in view.piles.items() for n in range(top))
    return tuple((Counter(stopgo.deck(view.extras)) - seen).elements())


def _stopgo(view: StopGoView, others: Sequence[stopgo.Cards], draw: stopgo.Cards) -> StopGoState:
    return StopGoState(
        hands=(*others[: view.seat], view.hand, *others[view.seat :]),
        draw=draw,
        turn=view.seat,
        extras=view.extras,
        piles=tuple(view.piles[colour] for colour in stopgo.COLOURS),
        stops=tuple(view.stops.get(colour) for colour in stopgo.COLOURS),
        spent=view.spent,
        colour=view.colour,
        laid=view.laid,
        silent=view.silent,
        must_lay=view.must_lay,
        standing=view.standing,
    )
