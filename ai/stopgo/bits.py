"""Cards as bits, so that a hand is one integer and a turn a few operations on it.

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
    return (hand & NUMBERS).bit_count() + stops_in(hand) + pluses_in(hand)


def colours_in(hand: int) -> int:
    return (((hand & NUMBERS) + NUMBERS) & GUARDS).bit_count()


def runs_from(starts: int, hand: int) -> int:
    """The hand's unbroken runs that begin at `starts`, which it must hold."""
    return hand & ~(hand + starts)


def each_bit(bits: int) -> list[int]:
    found = []
    while bits:
        found.append(lowest(bits))
        bits -= lowest(bits)
    return found


def stops_in(hand: int) -> int:
    return (hand & STOPS) >> STOP_SHIFT


def pluses_in(hand: int) -> int:
    return hand >> PLUS_SHIFT


def extras_in(hand: int) -> int:
    """The hand without its number cards."""
    return hand & ~NUMBERS


def lowest(bits: int) -> int:
    return bits & -bits


def colour_pattern(hand: int, need: int, lane: int) -> int:
    """A bit for each card still to be laid, the next one lowest, set if the hand holds it.

    One more bit on top marks where the colour ends.
    """
    return ((hand | GUARDS) & lane) // (need & lane)


def cards_after(cards: int) -> int:
    """The next higher card of each number card; there is none after a 12."""
    return (cards & NUMBERS) << 1 & NUMBERS
