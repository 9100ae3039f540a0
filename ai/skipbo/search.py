"""Every distinct position that a turn can reach before a new card is seen.

A position is one integer, a *node*, that says how it differs from the situation. Equal hand cards
and equal building piles are interchangeable in it, so transpositions merge by themselves.
Training compiles these functions, so they keep to what Numba understands.
"""

from ai.skipbo.situation import (
    BUILDS,
    DISCARDS,
    HAND,
    NONE,
    STOCK_TOP,
    SUPPLY,
    TEAMS,
    WILD,
    Situation,
)
from game.rules.skipbo.model import HAND_SIZE, PILES, TOP

HEIGHTS = 0xFFFF  # as in the situation
HELD_AT = 16  # a bit for each hand slot
HELD = 31 << HELD_AT
TAKEN_AT = 21  # four bits for each of the side's discard piles: the cards taken from it
STOCK_PLAYED_AT = 53  # a bit for the mover's stock, a bit for the partner's
STOCK_PLAYED = 3 << STOCK_PLAYED_AT
DISCARD_AT = 55  # the card that ends the turn
DISCARD_PILE_AT = 59
DRY_DECK_FED = 1 << 61  # a pile was completed when there was nothing else to draw
REFILLED = 1 << 62
REVEALS = STOCK_PLAYED | REFILLED

# A build's source is a hand slot, one of the side's eight discard piles, or one of its stocks.
FIRST_PILE = HAND_SIZE
FIRST_STOCK = FIRST_PILE + 2 * PILES
SOURCES = FIRST_STOCK + 2


def root_of(situation: Situation) -> int:
    node: int = situation[BUILDS]
    for slot in range(HAND_SIZE):
        if situation[HAND + slot] != NONE:
            node |= 1 << HELD_AT + slot
    return node


def card_at(situation: Situation, node: int, source: int) -> int:
    """The card that a source offers. Of equal hand cards only the first is offered."""
    card: int
    if source >= FIRST_STOCK:
        card = situation[STOCK_TOP + source - FIRST_STOCK]
    elif source >= FIRST_PILE:
        pile = source - FIRST_PILE
        card = situation[DISCARDS + pile] >> 4 * (node >> TAKEN_AT + 4 * pile & 15) & 15
    else:
        held = node >> HELD_AT + source
        card = situation[HAND + source] * (held & 1)
        if source and node >> HELD_AT + source - 1 & 1 and situation[HAND + source - 1] == card:
            card = NONE
    return card


def after_build(situation: Situation, node: int, source: int, pile: int) -> int:
    """`pile` counts from the highest, and is the first of its height: that keeps them in order."""
    if node >> 4 * pile & 15 == TOP - 1:
        node = node & ~HEIGHTS | (node & HEIGHTS) >> 4
        if situation[SUPPLY] == 0:
            node |= DRY_DECK_FED
    else:
        node += 1 << 4 * pile
    if source >= FIRST_STOCK:
        node |= 1 << STOCK_PLAYED_AT + source - FIRST_STOCK
    elif source >= FIRST_PILE:
        node += 1 << TAKEN_AT + 4 * (source - FIRST_PILE)
    else:
        node -= 1 << HELD_AT + source
    if not node & HELD and (situation[SUPPLY] > 0 or node & DRY_DECK_FED):
        node |= REFILLED
    return node


def after_discard(situation: Situation, node: int, slot: int, pile: int) -> int:
    card: int = situation[HAND + slot]
    return node - (1 << HELD_AT + slot) | card << DISCARD_AT | pile << DISCARD_PILE_AT


def explore(situation: Situation, root: int, limit: int) -> tuple[list[int], list[int], list[int]]:
    """The nodes in order of depth, each one's parent, and the source and pile that led to it.

    After `limit` nodes only the pile nearest to a stock card is followed, for as many again.
    """
    nodes, parents, steps = [root], [-1], [-1]
    known = {root}
    index = -1
    while index + 1 < len(nodes) < 2 * limit:
        index += 1
        node = nodes[index]
        if node & REVEALS:
            continue
        only_pile = nearest_to_stock(situation, node)[1] if len(nodes) >= limit else -1
        needs = 1 << WILD
        for pile in range(PILES):
            needs |= 2 << (node >> 4 * pile & 15)
        for source in range(SOURCES):
            if FIRST_PILE + PILES <= source < FIRST_STOCK and not situation[TEAMS]:
                continue
            card = card_at(situation, node, source)
            if not needs >> card & 1:
                continue
            previous = -1
            for pile in range(PILES):
                height = node >> 4 * pile & 15
                fits = height != previous and (card == height + 1 or card == WILD)
                previous = height
                if fits and (only_pile < 0 or pile == only_pile):
                    child = after_build(situation, node, source, pile)
                    if child not in known:
                        known.add(child)
                        nodes.append(child)
                        parents.append(index)
                        steps.append(source * PILES + pile)
    return nodes, parents, steps


def stock_fits(situation: Situation, node: int) -> bool:
    return nearest_to_stock(situation, node)[0] == 0


def nearest_to_stock(situation: Situation, node: int) -> tuple[int, int]:
    """The fewest cards between a building pile and one of the side's stock cards, and that pile."""
    least, nearest = TOP, 0
    for place in range(2):
        card = situation[STOCK_TOP + place]
        if card != NONE:
            for pile in range(PILES):
                distance = 0 if card == WILD else (card - 1 - (node >> 4 * pile & 15)) % TOP
                if distance < least:
                    least, nearest = distance, pile
    return least, nearest


def add_endings(situation: Situation, node: int, endings: list[int]) -> None:
    """Append each distinct way to end the turn at `node`. A pass leaves the node as it is."""
    if not node & HELD:
        endings.append(node)
        return
    empty_seen = False
    for pile in range(PILES):
        if card_at(situation, node, FIRST_PILE + pile) == NONE:
            if empty_seen:
                continue
            empty_seen = True
        for slot in range(HAND_SIZE):
            if card_at(situation, node, slot) != NONE:
                endings.append(after_discard(situation, node, slot, pile))
