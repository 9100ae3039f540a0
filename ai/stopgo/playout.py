"""Plays a round to its end in bits. A test holds it to the real rules, turn by turn."""

from collections.abc import Callable, Sequence

from ai.stopgo.bits import GUARDS, NUMBERS, STOPS, size
from ai.stopgo.position import Position, World

Chooser = Callable[[int, int, int, bool], tuple[int, int]]
"""`Policy.choose`."""
Style = tuple[Chooser, Chooser]
"""How a seat plays while there are cards to draw, and afterwards."""


def play_out(
    position: Position, world: World, spent: int, stops: int, styles: Sequence[Style]
) -> tuple[int, ...]:
    """The winners, if the seat to move finishes its turn with `spent` and `stops`."""
    hands, draw, stopped = world.hands[:], world.draw[:], list(position.stopped)
    seat, need, silent, blocked = position.seat, position.need, position.silent, position.blocked
    seats, laid = len(hands), position.laid
    hand = hands[seat]
    while True:
        if spent:
            hand -= spent
            if not hand:
                return (seat,)
            need += spent & NUMBERS
            if need == GUARDS:
                hands[seat] = hand
                return _smallest(hands)
            if stops:
                stopped[seat] += stops
                blocked += stops
            silent = 0
        elif not laid:
            if draw:
                hand += draw.pop()
            else:
                silent += 1
        hands[seat] = hand
        laid = False
        seat = (seat + 1) % seats
        if stopped[seat]:
            blocked -= stopped[seat]
            stopped[seat] = 0
        hand = hands[seat] + draw.pop() if draw else hands[seat]
        if hand & (need | STOPS):
            spent, stops = styles[seat][not draw](hand, need, blocked, silent >= seats)
        else:
            spent = 0


def _smallest(hands: Sequence[int]) -> tuple[int, ...]:
    sizes = [size(hand) for hand in hands]
    return tuple(seat for seat, count in enumerate(sizes) if count == min(sizes))
