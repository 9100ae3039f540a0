"""A hidden card exchanged for others, to see whether a swing hung on it."""

import random
from itertools import chain

from msgspec.structs import replace

from game.rules.phrase import Phrase
from game.rules.places import Place
from game.rules.stopgo.model import COLOURS, PLUS, STOP, StopGoState
from game.rules.stopgo.moves import card_name

OTHERS = 4
_NEAR = 3
"""Only so many of the next cards of each colour are tried, which keeps a review quick."""


def stand_ins(
    before: StopGoState, after: StopGoState, place: Place, card: str
) -> list[tuple[StopGoState, StopGoState]]:
    was_held = place.seat is not None and card in before.hands[place.seat]
    is_far = card[0] in COLOURS and int(card[1:]) - after.piles[COLOURS.index(card[0])] > _NEAR
    if was_held and is_far:
        return []
    elsewhere = [
        hand for seat, hand in enumerate(after.hands) if seat not in (before.turn, place.seat)
    ]
    pool = chain(after.draw, *elsewhere * was_held)
    others = sorted(set(pool) - {card, STOP, PLUS})
    return [
        (_swapped(before, place, card, other), _swapped(after, place, card, other))
        for other in random.Random(card).sample(others, min(OTHERS, len(others)))
    ]


def _swapped(state: StopGoState, place: Place, card: str, other: str) -> StopGoState:
    """`other` is a number card, so there is only one. A card not yet drawn is left where it is:
    the chances do not look at the order of the draw pile."""
    assert place.seat is not None
    if card not in state.hands[place.seat]:
        return state
    piles = [
        [card if each == other else each for each in pile] for pile in (*state.hands, state.draw)
    ]
    piles[place.seat][piles[place.seat].index(card)] = other
    return replace(state, hands=tuple(map(tuple, piles[:-1])), draw=tuple(piles[-1]))


def card_words(card: str) -> Phrase:
    if card == STOP:
        return Phrase("an S")
    return Phrase("a +") if card == PLUS else Phrase("the {card}", card=card_name(card))
