"""Every distinct position that a turn can reach before a new card is seen.

Training compiles these functions, so they keep to what Numba understands.
"""

from ai.skipbo.node import (
    FIRST_PILE,
    FIRST_STOCK,
    HOLDS_CARDS,
    REVEALS,
    SOURCES,
    after_build,
    after_discard,
    height_of,
    holds,
    needs_of,
    taken_from,
)
from ai.skipbo.packed import top_of
from ai.skipbo.situation import (
    DISCARDS,
    FORCE_ONES,
    HAND,
    HOUSE_RULES,
    KEEP_WILDS,
    NONE,
    STOCK_TOP,
    WILD,
    Situation,
)
from game.rules.skipbo.model import HAND_SIZE, PILES, TOP


def card_at(situation: Situation, node: int, source: int) -> int:
    """The card that a source offers. Of equal hand cards only the first is offered."""
    card: int
    if source >= FIRST_STOCK:
        card = situation[STOCK_TOP + source - FIRST_STOCK]
    elif source >= FIRST_PILE:
        pile = source - FIRST_PILE
        card = top_of(situation[DISCARDS + pile], taken_from(node, pile))
    else:
        card = situation[HAND + source] if holds(node, source) else NONE
        if source and situation[HAND + source - 1] == card and holds(node, source - 1):
            card = NONE
    return card


def explore(situation: Situation, root: int, limit: int) -> tuple[list[int], list[int], list[int]]:
    """The nodes in order of depth, each one's parent, and the source and pile that led to it.

    After `limit` nodes only the pile nearest to a stock card is followed, for as many again.
    """
    nodes, parents, steps = [root], [-1], [-1]
    known = {root}
    sources = [source for source in range(SOURCES) if _has_cards(situation, source)]
    index = -1
    while index + 1 < len(nodes) < 2 * limit:
        index += 1
        node = nodes[index]
        if node & REVEALS:
            continue
        only_pile = nearest_to_stock(situation, node)[1] if len(nodes) >= limit else -1
        heights = height_of(node, 0), height_of(node, 1), height_of(node, 2), height_of(node, 3)
        fitting = needs_of(node) << 1 | 1 << WILD  # a bit for each card
        for source in sources:
            card = card_at(situation, node, source)
            if not fitting >> card & 1:
                continue
            previous = -1
            for pile in range(PILES):
                height = heights[pile]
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


def _has_cards(situation: Situation, source: int) -> bool:
    if source < FIRST_PILE:
        return bool(situation[HAND + source])
    return card_at(situation, 0, source) != NONE


def may_end(situation: Situation, node: int) -> bool:
    """Never while a stock card fits, whatever the house rules."""
    return nearest_to_stock(situation, node)[0] > 0 and due_one(situation, node) < 0


def due_one(situation: Situation, node: int) -> int:
    """The source of a 1 that `force_ones` wants built, or -1."""
    if situation[HOUSE_RULES] & FORCE_ONES and height_of(node, PILES - 1) == 0:
        for source in range(FIRST_PILE + PILES):
            if card_at(situation, node, source) == 1:
                return source
    return -1


def nearest_to_stock(situation: Situation, node: int) -> tuple[int, int]:
    """The fewest cards between a building pile and one of the side's stock cards, and that pile."""
    least, nearest = TOP, 0
    for place in range(2):
        card = situation[STOCK_TOP + place]
        if card != NONE:
            for pile in range(PILES):
                distance = 0 if card == WILD else (card - 1 - height_of(node, pile)) % TOP
                if distance < least:
                    least, nearest = distance, pile
    return least, nearest


def add_endings(situation: Situation, node: int, endings: list[int]) -> None:
    """Append each distinct way to end the turn at `node`. A pass leaves the node as it is."""
    if not node & HOLDS_CARDS:
        endings.append(node)
        return
    slots = [slot for slot in range(HAND_SIZE) if card_at(situation, node, slot) != NONE]
    if situation[HOUSE_RULES] & KEEP_WILDS and situation[HAND + slots[-1]] == WILD:
        slots = slots[: max(len(slots) - 1, 1)]
    empty_seen = False
    for pile in range(PILES):
        if card_at(situation, node, FIRST_PILE + pile) == NONE:
            if empty_seen:
                continue
            empty_seen = True
        for slot in slots:
            endings.append(after_discard(situation, node, slot, pile))
