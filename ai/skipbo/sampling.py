"""Whole positions that a view may stand for. Only the view is read, so none is the real one."""

import random
from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from ai.skipbo.chain import chain_to_stock
from ai.skipbo.situation import unseen_cards
from game.rules.skipbo.model import PASS, TOP, WILD, Cards, Seat, SkipBoState, SkipBoView

_NUMBER_KEPT = 0.55
"""Against a wild. Experts' hands hold 16% wilds between turns, where the unseen cards hold 9%."""
_OVERLOOKED = 0.1
"""How readily it is believed that the next player stopped short of a stock card in reach."""
_TRIES = 8


def state_with(view: SkipBoView, hands: list[Cards], face_down: list[int]) -> SkipBoState:
    """`face_down` goes under the stock cards, the mover's first, and the rest is drawn."""
    seats, used = {}, 0
    for later in range(len(view.players)):
        each = view.players[seat := (view.seat + later) % len(view.players)]
        hidden = face_down[used : (used := used + max(each.stock_count - 1, 0))]
        stock = () if each.stock_top is None else (*reversed(hidden), each.stock_top)
        seats[seat] = Seat(stock, hands[seat], each.discards)
    return SkipBoState(
        seats=tuple(seats[seat] for seat in sorted(seats)),
        draw=tuple(face_down[used:]),
        turn=view.seat,
        teams=view.teams,
        builds=view.build_cards,
        completed=view.completed,
        passes=view.passes,
        built=bool(view.history) and view.history[-1].is_build,
        stalled=view.stalled,
        decks=view.decks,
        force_ones=view.force_ones,
        force_stock=view.force_stock,
        keep_wilds=view.keep_wilds,
    )


class Sampler:
    def __init__(self, view: SkipBoView) -> None:
        self._view = view
        self._unseen = sorted(unseen_cards(view).elements())
        self._as_they_stopped = _next_players_last_stop(view)

    def states(self, seeds: Sequence[str]) -> list[SkipBoState]:
        """The mover's next stock card goes through the unseen cards in order, so that its luck,
        which is the largest, evens out."""
        found = []
        for number, dice in enumerate(map(random.Random, seeds)):
            cards = self._unseen.copy()
            place = int((number + dice.random()) * len(cards) / len(seeds))
            has_next = self._view.players[self._view.seat].stock_count > 1
            found.append(self._state([cards.pop(place)] if has_next else [], cards, dice))
        return found

    def _state(self, first: list[int], others: list[int], dice: random.Random) -> SkipBoState:
        view = self._view
        following = (view.seat + 1) % len(view.players)
        for _ in range(_TRIES):
            cards = dice.sample(others, len(others))
            hands = [
                view.hand if seat == view.seat else _kept_hand(cards, each.hand_count, dice)
                for seat, each in enumerate(view.players)
            ]
            stop = self._as_they_stopped
            in_reach = stop and chain_to_stock(replace(stop, hand=hands[following]))
            if not in_reach or dice.random() < _OVERLOOKED:
                break
        return state_with(view, hands, first + cards)


def _kept_hand(cards: list[int], count: int, dice: random.Random) -> Cards:
    """Takes it from `cards`."""
    hand: list[int] = []
    while len(hand) < count:
        index = dice.randrange(len(cards))
        if cards[index] == WILD or dice.random() < _NUMBER_KEPT:
            hand.append(cards.pop(index))
    return tuple(hand)


def _next_players_last_stop(view: SkipBoView) -> SkipBoView | None:
    """What they saw as they discarded, without their hand. None if the view does not tell."""
    seat, heights = (view.seat + 1) % len(view.players), list(view.build)
    turns_back = len(view.players) - 1
    # A standstill may have cleared the piles, and a partner may have used theirs.
    for move in takewhile(lambda move: move != PASS, reversed(() if view.teams else view.history)):
        if move.is_build:
            heights[move.slot] = (heights[move.slot] - 1) % TOP
        elif (turns_back := turns_back - 1) == 0:
            players, piles = list(view.players), list(view.players[seat].discards)
            piles[move.slot] = piles[move.slot][:-1]
            players[seat] = replace(players[seat], discards=tuple(piles))
            return replace(view, seat=seat, build=tuple(heights), players=tuple(players))
    return None
