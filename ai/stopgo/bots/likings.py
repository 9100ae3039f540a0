"""Ways of playing that a person can notice. Each says how much it likes a turn."""

from collections.abc import Callable

from ai.stopgo.bits import LANE_BITS, LANE_OF, NUMBERS, cards_after, each_bit, size, stops_in
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn

Liking = Callable[[Position, Turn], int]

FINISH = 3
"""With this many cards left, it is time for an S that was kept back."""


def opened(position: Position, turn: Turn) -> int:
    """The cards that others could not lay before this turn, and can after it."""
    return cards_after(turn.spent) & position.unseen & ~turn.stops


def needs_no_penalty(position: Position, options: list[Turn]) -> bool:
    """Whether a pass would draw a penalty card, although some card opens nothing for the others."""
    return (
        position.draw_count > 0
        and not position.laid
        and any(size(turn.spent) == 1 and not opened(position, turn) for turn in options)
    )


def lays_a_number(position: Position, turn: Turn) -> int:
    return bool(turn.spent & NUMBERS)


def lays_whole_runs(position: Position, turn: Turn) -> int:
    next_cards = cards_after(turn.spent) | position.playable & position.lane
    return not next_cards & (position.hand - turn.spent)


def lays_its_longest_colour(position: Position, turn: Turn) -> int:
    return max(
        (size(position.hand & LANE_OF[card]) for card in each_bit(turn.spent & position.playable)),
        default=0,
    )


def lays_one_card_a_pile(position: Position, turn: Turn) -> int:
    return not turn.spent & NUMBERS & (~position.playable | position.lane)


def opens_nothing_while_it_can_draw(position: Position, turn: Turn) -> int:
    return not (position.draw_count and opened(position, turn))


def stops_what_it_opens(position: Position, turn: Turn) -> int:
    return not (stops_in(position.hand - turn.spent) and opened(position, turn))


def keeps_stops_for_the_finish(position: Position, turn: Turn) -> int:
    return not turn.stops or size((position.hand - turn.spent) & NUMBERS) <= FINISH


def cards_laid(position: Position, turn: Turn) -> int:
    return size(turn.spent)


def low_piles(position: Position, turn: Turn) -> int:
    numbers = [card.bit_length() % LANE_BITS for card in each_bit(turn.spent & NUMBERS)]
    return -min(numbers, default=0)


def piles_opened(position: Position, turn: Turn) -> int:
    return size(opened(position, turn))


def moves_things_on(position: Position, turn: Turn) -> int:
    return size(turn.spent & NUMBERS) + piles_opened(position, turn)
