"""Whole positions made from what one seat sees."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from game.match import chance
from game.rules.stopgo import StopGoState, StopGoView
from game.rules.stopgo import model as stopgo

_NO_CARD = "?"


def blind(view: StopGoView) -> StopGoState:
    """For two: the rival holds every card that the seat cannot see."""
    return _state(view, [_unseen(view)], (_NO_CARD,) * view.draw_count)


def dealt(view: StopGoView, deal: int = 0) -> StopGoState:
    # The cards that the piles need soonest go into hands, to punish whoever opens a way.
    shuffled = chance.reshuffle(_unseen(view), deal, 0, 0)
    first = {
        min((c for c in shuffled if c[0] == colour), key=stopgo.hand_order, default="")
        for colour in stopgo.COLOURS
    }
    cards = iter(sorted(shuffled, key=lambda card: card not in first))
    others = [each for seat, each in enumerate(view.players) if seat != view.seat]
    held = [tuple(islice(cards, each.hand_count)) for each in others]
    return _state(view, held, tuple(cards))


def _unseen(view: StopGoView) -> stopgo.Cards:
    seen = Counter([*view.hand, *view.spent, *[stopgo.STOP] * len(view.stops)])
    seen.update(f"{colour}{n + 1}" for colour, top in view.piles.items() for n in range(top))
    return tuple((Counter(stopgo.deck(view.extras)) - seen).elements())


def _state(view: StopGoView, others: Sequence[stopgo.Cards], draw: stopgo.Cards) -> StopGoState:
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
        always_lay=view.always_lay,
        standing=view.standing,
    )
