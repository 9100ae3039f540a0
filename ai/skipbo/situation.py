"""A view as a flat row of integers, which plain Python, NumPy and Numba all read quickly.

A card is four bits: 1-12, `WILD`, or `NONE`. A pile is its cards packed with the top one lowest.
Seats are listed by side in order of play, two places a side: the mover is at place 0, a partner at
1, the next rival at 2. Without partners the odd places stay empty.
"""

from collections import Counter
from typing import Any, TypeAlias

from ai.skipbo.packed import pack
from game.rules.skipbo import model
from game.rules.skipbo.model import HAND_SIZE, PASS, PILES, TOP, SkipBoView

Situation: TypeAlias = Any
"""A list of integers in play, an array in compiled training."""

NONE = 0
WILD = 13
PLACES = 12
RIVAL = 2
PILE_DEPTH = 14
"""Cards below this depth are left out, so that a pile and one more discard fit 64 bits."""

SIDES = 0
TEAMS = 1
SUPPLY = 2  # cards in the draw pile and the completed piles
STALLED = 3
BUILDS = 4  # the four heights, packed with the highest lowest
PASSED_UP = 5  # the numbers that the piles needed when the next rival stopped; 0 if not known
PLENTY = 6  # packed, by number: how common it is among the cards out of sight
WILD_SHARE = 7  # the same for wilds
HOUSE_RULES = 8  # a sum of the flags below; `force_stock` needs none, as every line obeys it
HAND = 9  # five slots, in ascending order
STOCK_TOP = HAND + HAND_SIZE
STOCK_COUNT = STOCK_TOP + PLACES
HAND_COUNT = STOCK_COUNT + PLACES
DISCARDS = HAND_COUNT + PLACES
SITUATION_SIZE = DISCARDS + PLACES * PILES

FORCE_ONES, KEEP_WILDS = 1, 2


def place_of(seats_after_mover: int, sides: int) -> int:
    return 2 * (seats_after_mover % sides) + seats_after_mover // sides


def side_count(situation: Situation, side: int) -> int:
    count: int = situation[STOCK_COUNT + 2 * side] + situation[STOCK_COUNT + 2 * side + 1]
    return count


def note_unseen(situation: Situation, copies: Any) -> None:
    """From the copies of each card that are out of sight. A full deck gives 2, and 6 for wilds."""
    total = max(sum(copies), 1)
    situation[PLENTY] = 0
    for number in range(TOP, -1, -1):
        situation[PLENTY] = 16 * situation[PLENTY] + min(34 * copies[number] // total, 4)
    situation[WILD_SHARE] = min(54 * copies[WILD] // total, 11)


def code_of(card: int) -> int:
    return WILD if card == model.WILD else card


def situation_of(view: SkipBoView) -> Situation:
    seats = len(view.players)
    row = [0] * SITUATION_SIZE
    row[SIDES] = seats // 2 if view.teams else seats
    row[TEAMS] = int(view.teams)
    row[SUPPLY] = view.draw_count + len(view.completed)
    row[STALLED] = int(view.stalled)
    row[HOUSE_RULES] = FORCE_ONES * view.force_ones + KEEP_WILDS * view.keep_wilds
    row[BUILDS] = pack(sorted(view.build))
    row[PASSED_UP] = _passed_up(view)
    unseen = unseen_cards(view)
    note_unseen(row, [0, *(unseen[number] for number in range(1, TOP + 1)), unseen[model.WILD]])
    row[HAND : HAND + len(view.hand)] = sorted(map(code_of, view.hand))
    for seat, player in enumerate(view.players):
        place = place_of((seat - view.seat) % seats, row[SIDES])
        row[STOCK_TOP + place] = NONE if player.stock_top is None else code_of(player.stock_top)
        row[STOCK_COUNT + place] = player.stock_count
        row[HAND_COUNT + place] = player.hand_count
        for slot, pile in enumerate(player.discards):
            row[DISCARDS + place * PILES + slot] = _packed(pile)
    return row


_WHOLE_DECK = {decks: Counter(model.deck(decks)) for decks in model.DECKS}
_AS_CODES = bytes([WILD, *range(1, 256)])


def _packed(pile: model.Cards) -> int:
    """As `pack` gives it for the codes, but far sooner."""
    return int(bytes(pile[-PILE_DEPTH:]).translate(_AS_CODES).hex()[1::2] or "0", 16)


def unseen_cards(view: SkipBoView) -> Counter[int]:
    """The cards in the draw pile, in other hands and under the stock tops, taken together."""
    seen = [*view.hand, *view.completed]
    for pile in view.build_cards:
        seen += pile
    for player in view.players:
        if player.stock_top is not None:
            seen.append(player.stock_top)
        for pile in player.discards:
            seen += pile
    count = bytes(seen).count
    copies = ((card, whole - count(card)) for card, whole in _WHOLE_DECK[view.decks].items())
    return Counter({card: left for card, left in copies if left > 0})


def _passed_up(view: SkipBoView) -> int:
    """Winds the building piles back to the next rival's last discard, which hints at its hand."""
    heights = list(view.build)
    turns_back = len(view.players) - 1
    for move in reversed(view.history):
        if move == PASS:  # a standstill may have cleared the piles
            break
        if move.is_build:
            heights[move.slot] -= 1
        elif (turns_back := turns_back - 1) == 0:
            return sum({1 << height % TOP for height in heights})
    return 0
