"""Which numbers a side can get at, in arithmetic without branches on the cards."""

from ai.skipbo.node import discard_pile, discarded_card, stock_unplayed, taken_from
from ai.skipbo.packed import Lanes, laid_on, rest_of, top_of
from ai.skipbo.ranks import ALL, BIT, SIZE, WILD_BIT, path_to, twice_round
from ai.skipbo.situation import DISCARDS, NONE, STOCK_TOP, TEAMS, WILD, Situation
from game.rules.skipbo.model import PILES, TOP


def own_stocks(situation: Situation, node: Lanes) -> tuple[Lanes, Lanes]:
    """The side's stock cards, as in `stocks_of`. One that was just played is not known."""
    mine = situation[STOCK_TOP] * stock_unplayed(node, 0)
    partners = situation[STOCK_TOP + 1] * stock_unplayed(node, 1)
    swapped = (partners - mine) * (situation[STOCK_TOP] == NONE)
    return mine + swapped, partners - swapped


def stocks_of(situation: Situation, place: int) -> tuple[Lanes, Lanes]:
    """A side's two stock cards, an empty stock last."""
    first, second = situation[STOCK_TOP + place], situation[STOCK_TOP + place + 1]
    return first + second * (first == NONE), second * (first != NONE)


def own_pile(situation: Situation, node: Lanes, pile: int) -> Lanes:
    """One of the side's discard piles, after the node's builds and its discard."""
    cards = rest_of(situation[DISCARDS + pile], taken_from(node, pile))
    return laid_on(cards, discarded_card(node) * (discard_pile(node) == pile))


def buildable(needs: Lanes, have: Lanes) -> Lanes:
    """The numbers of `have` that join up with a pile. A carry runs along each unbroken row."""
    twice = twice_round(have & ALL)
    starts = twice & twice_round(needs)
    run = ((twice + starts) ^ twice | starts) & twice
    return (run | run >> TOP) & ALL


def fitting(needs: Lanes, have: Lanes) -> Lanes:
    """The numbers that would fit somewhere after building from `have`."""
    built = buildable(needs, have)
    return (needs | built << 1 | built >> TOP - 1) & ALL


def uncovered(pile: Lanes, needs: Lanes, free: Lanes) -> Lanes:
    """The second and third cards of a pile, if those above are `free` or on the way to them."""
    top, second, third = top_of(pile), top_of(pile, 1), top_of(pile, 2)
    lifts_top = BIT[top] & (free | path_to(needs, second)) != 0
    lifts_second = BIT[second] & (free | path_to(needs, third)) != 0
    return (BIT[second] | BIT[third] * lifts_second) * lifts_top


def open_cards(situation: Situation, place: int, needs: Lanes) -> tuple[Lanes, Lanes]:
    """The numbers that another side can take from its discard piles, and its wilds on top."""
    first = DISCARDS + place * PILES
    last = first + PILES * (1 + situation[TEAMS])
    have: Lanes = 0
    wilds: Lanes = 0
    for at in range(first, last):
        have |= BIT[top_of(situation[at])]
        wilds += top_of(situation[at]) == WILD
    free = buildable(needs, have) | WILD_BIT
    for at in range(first, last):
        have = have | uncovered(situation[at], needs, free)
    return have & ALL, wilds


def lacking(needs: Lanes, have: Lanes, card: Lanes) -> Lanes:
    """How many numbers are missing between the nearest pile and a card."""
    return SIZE[path_to(needs, card) & ~have]


def rotated(mask: Lanes, card: Lanes) -> Lanes:
    """The mask turned so that the card is bit 0 and the number below it bit 11."""
    return twice_round(mask) >> (card + TOP - 1) % TOP & ALL
