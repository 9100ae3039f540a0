"""Plays a round on in bits. A test holds it to the real rules, turn by turn."""

from collections.abc import Callable, Sequence

from ai.stopgo.bits import GUARDS, NUMBERS, STOPS, size
from ai.stopgo.position import Position, World

Chooser = Callable[[int, int, int, bool], tuple[int, int]]
"""`Policy.choose`."""
Style = tuple[Chooser, Chooser]
"""How a seat plays while there are cards to draw, and afterwards."""
Forecast = Callable[[int, int, int], float]
"""`forecast.chance`."""


def play_out(
    position: Position,
    world: World,
    spent: int,
    stops: int,
    styles: Sequence[Style],
    forecast: Forecast | None = None,
) -> list[float]:
    """Each seat's share of the win, if the seat to move ends its turn with `spent` and `stops`.

    With two players, a forecast can take over once the draw pile is gone.
    """
    hands, draw, stopped = world.hands[:], world.draw[:], list(position.stopped)
    seat, need, silent, blocked = position.seat, position.need, position.silent, position.blocked
    seats, laid = len(hands), position.laid
    hand = hands[seat]
    while True:
        if spent:
            hand -= spent
            need += spent & NUMBERS
            if not hand or need == GUARDS:
                hands[seat] = hand
                return _smallest_wins(hands)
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
        if forecast and not draw:
            chance = forecast(hand, hands[1 - seat], need)
            return [1 - chance, chance] if seat else [chance, 1 - chance]
        if hand & (need | STOPS):
            spent, stops = styles[seat][not draw](hand, need, blocked, silent >= seats)
        else:
            spent = 0


def _smallest_wins(hands: Sequence[int]) -> list[float]:
    sizes = [size(hand) for hand in hands]
    fewest = min(sizes)
    return [(count == fewest) / sizes.count(fewest) for count in sizes]
