"""Cards as bits, so that a playout is a few integer operations a turn.

Each colour has a *lane* of 13 bits: its twelve cards, then a guard bit that no hand ever holds.
Above the lanes a hand counts its S and + cards. `need` has one bit in each lane, the card that the
pile takes next, or the guard once it is closed. Adding a run to `need` carries that bit past it.
"""

from collections.abc import Iterable

from game.rules.stopgo.model import COLOURS, PLUS, STOP, TOP

LANE_BITS = TOP + 1
LANES = tuple(((1 << LANE_BITS) - 1) << LANE_BITS * slot for slot in range(len(COLOURS)))
ONES = sum(lane & -lane for lane in LANES)
GUARDS = ONES << TOP
NUMBERS = GUARDS - ONES
STOPPABLE = NUMBERS - ONES
"""A pile that needs one of these is opened and not closed."""

STOP_SHIFT = LANE_BITS * len(COLOURS)
PLUS_SHIFT = STOP_SHIFT + 3
ONE_STOP, ONE_PLUS = 1 << STOP_SHIFT, 1 << PLUS_SHIFT
STOPS = ONE_PLUS - ONE_STOP

LANE_OF_COLOUR = dict(zip(COLOURS, LANES, strict=True))
BIT_OF = {
    f"{colour}{number}": (lane & -lane) << number - 1
    for colour, lane in LANE_OF_COLOUR.items()
    for number in range(1, TOP + 1)
} | {STOP: ONE_STOP, PLUS: ONE_PLUS}
CARD_OF = {bit: card for card, bit in BIT_OF.items()}
LANE_OF = {bit: LANE_OF_COLOUR[card[0]] for card, bit in BIT_OF.items() if bit & NUMBERS}


def pack(cards: Iterable[str]) -> int:
    return sum(BIT_OF[card] for card in cards)


def pack_need(heights: Iterable[int]) -> int:
    return sum((lane & -lane) << height for lane, height in zip(LANES, heights, strict=True))


def size(hand: int) -> int:
    return (hand & NUMBERS).bit_count() + ((hand & STOPS) >> STOP_SHIFT) + (hand >> PLUS_SHIFT)


def colours_in(hand: int) -> int:
    return (((hand & NUMBERS) + NUMBERS) & GUARDS).bit_count()


def runs_from(starts: int, hand: int) -> int:
    """The hand's unbroken runs that begin at `starts`, which it must hold."""
    return hand & ~(hand + starts)


def each_bit(bits: int) -> list[int]:
    found = []
    while bits:
        found.append(bits & -bits)
        bits &= bits - 1
    return found
