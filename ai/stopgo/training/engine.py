"""The rules in bits, in a form that Numba compiles. A test holds them to the real ones."""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from ai.stopgo.bits import (
    GUARDS,
    LANES,
    NUMBERS,
    ONE_PLUS,
    STOPPABLE,
    extras_in,
    lowest,
    pluses_in,
    runs_from,
    size,
    stops_in,
)
from ai.stopgo.inputs import Outlook, write_row

Numbers = NDArray[Any]

MAX_LAYS = 512
MAX_STOPPINGS = 1 << len(LANES)


class Table(NamedTuple):
    """The arrays are changed in place; for the rest, a new table is made."""

    hands: Numbers
    hand_counts: Numbers
    stopped: Numbers
    draw: Numbers
    """Drawn from the place `draw_count` - 1 downwards."""
    must_lay: bool
    always_lay: bool
    mover: int
    need: int
    draw_count: int
    silent: int
    extras: int
    """The S and + cards not yet laid, as in a hand."""


def blocked(table: Table) -> int:
    lanes = 0
    for stopped in table.stopped:
        lanes |= stopped
    return lanes


def has_to_lay(table: Table) -> bool:
    due = table.draw_count == 0 if table.must_lay else table.silent >= len(table.hands)
    due = due or table.always_lay
    return due and table.hands[table.mover] & table.need & ~blocked(table) != 0


def list_lays(table: Table, lays: Numbers) -> int:
    """Writes down what may leave the hand, S cards apart, with nothing first. Returns how many."""
    hand = table.hands[table.mover]
    runs = runs_from(hand & table.need & ~blocked(table), hand)
    lays[0], found = 0, 1
    for lane in LANES:
        for earlier in range(found):
            base, rest = lays[earlier], runs & lane
            if base and pluses_in(base) == pluses_in(hand):
                continue
            spent = base + ONE_PLUS if base else 0
            while rest and found < MAX_LAYS:
                spent += lowest(rest)
                rest -= lowest(rest)
                lays[found] = spent
                found += 1
    for earlier in range(found):
        spent = lays[earlier]
        if pluses_in(spent):
            most = min(pluses_in(hand), _most_changes(spent & NUMBERS))
            while pluses_in(spent) < most and found < MAX_LAYS:
                spent += ONE_PLUS
                lays[found] = spent
                found += 1
    return found


def _most_changes(numbers: int) -> int:
    """How often the colour can change while these runs are laid."""
    longest = 0
    for lane in LANES:
        longest = max(longest, size(numbers & lane))
    return min(size(numbers) - 1, 2 * (size(numbers) - longest))


def list_stoppings(table: Table, lay: int, stoppings: Numbers) -> int:
    """Writes down the sets of lanes that may be stopped after a lay, with none first."""
    piles = (table.need + (lay & NUMBERS)) & STOPPABLE & ~blocked(table)
    stoppings[0], found = 0, 1
    for lane in LANES:
        if piles & lane:
            for earlier in range(found):
                if size(stoppings[earlier] & table.need) < stops_in(table.hands[table.mover]):
                    stoppings[found] = stoppings[earlier] | lane
                    found += 1
    return found


def describe(row: Numbers, table: Table, seat: int, spent: int) -> None:
    """Once the mover has laid `spent`. The table's `stopped` must already include that turn."""
    passed = spent == 0
    hand = table.hands[seat] - (spent if seat == table.mover else 0)
    outlook = Outlook(
        seat,
        table.mover,
        hand,
        table.need + (spent & NUMBERS),
        table.stopped,  # type: ignore[arg-type]
        table.hand_counts,  # type: ignore[arg-type]
        table.draw_count,
        passed and table.draw_count > 0,
        table.silent + 1 if passed and table.draw_count == 0 else 0,
        table.must_lay,
        table.always_lay,
        table.extras - extras_in(spent) - extras_in(hand),
    )
    write_row(row, outlook)  # type: ignore[arg-type]


def ends_round(table: Table, spent: int) -> bool:
    return bool(spent == table.hands[table.mover] or table.need + (spent & NUMBERS) == GUARDS)


def share_of_win(table: Table, seat: int, spent: int) -> float:
    """When the round ends with this turn."""
    left = size(table.hands[seat] - (spent if seat == table.mover else 0))
    winners = 0
    for other in range(len(table.hands)):
        count = size(table.hands[other] - (spent if other == table.mover else 0))
        if count < left:
            return 0.0
        winners += count == left
    return 1 / winners


def next_turn(table: Table, spent: int) -> Table:
    """Ends the mover's turn, and begins the next."""
    hands, mover, draw_count, silent = table.hands, table.mover, table.draw_count, 0
    hands[mover] -= spent
    if not spent and draw_count:
        draw_count -= 1
        hands[mover] += table.draw[draw_count]
    elif not spent:
        silent = table.silent + 1
    table.hand_counts[mover] = size(hands[mover])
    mover = (mover + 1) % len(hands)
    table.stopped[mover] = 0
    if draw_count:
        draw_count -= 1
        hands[mover] += table.draw[draw_count]
        table.hand_counts[mover] += 1
    return Table(
        hands,
        table.hand_counts,
        table.stopped,
        table.draw,
        table.must_lay,
        table.always_lay,
        mover,
        table.need + (spent & NUMBERS),
        draw_count,
        silent,
        table.extras - extras_in(spent),
    )
