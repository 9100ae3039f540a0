"""A fast copy of the rules on one mutable array, for self-play. A test pins it to the real ones.

Cards are coded as in `ai.skipbo.situation`, and a build's source is numbered as in the search.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ai.skipbo import situation as seen
from ai.skipbo.node import FIRST_PILE, FIRST_STOCK, needs_of
from ai.skipbo.packed import laid_on
from ai.skipbo.situation import NONE, PILE_DEPTH, WILD, Situation, place_of
from game.rules.protocol import MAX_SEATS
from game.rules.skipbo.model import DECK, HAND_SIZE, PILES, TOP

Game: TypeAlias = NDArray[np.int64]
"""A row for each pile: its size, then its cards from the bottom. Row `FACTS` holds the rest."""

DRAW, COMPLETED, FACTS, BUILD = 0, 1, 2, 3
HAND = BUILD + PILES
STOCK = HAND + MAX_SEATS
DISCARD = STOCK + MAX_SEATS
ROWS = DISCARD + MAX_SEATS * PILES

SEATS, SIDES, TURN, PASSES, BUILT, STALLED = range(6)
WINNERS = 6  # a bit for each side; 0 while the round goes on
PASSED_UP = 7  # by seat: the piles' needs at its last discard, or 0 if there was a pass since

CODED_DECK = np.array([seen.code_of(card) for card in DECK])


def shuffled_deck(decks: int) -> NDArray[np.int64]:
    pile = np.zeros((1, 1 + decks * len(CODED_DECK)), np.int64)
    for _ in range(decks):
        for card in CODED_DECK:
            _push(pile, 0, card)
    shuffle(pile, 0)
    return pile[0, 1:]


def deal(deck: NDArray[np.int64], stocks: NDArray[np.int64], teams: bool) -> Game:
    """Seat 0 begins."""
    game = np.zeros((ROWS, len(deck) + 1), np.int64)
    game[FACTS, SEATS] = len(stocks)
    game[FACTS, SIDES] = len(stocks) // 2 if teams else len(stocks)
    for index in range(len(deck)):
        _push(game, DRAW, deck[len(deck) - 1 - index])
    for lap in range(stocks.max()):
        for seat in range(len(stocks)):
            if lap < stocks[seat]:
                _push(game, STOCK + seat, _pop(game, DRAW))
    _fill_hand(game)
    return game


def build(game: Game, source: int, card: int, height: int) -> None:
    """Build on the first pile of that height."""
    seat = game[FACTS, TURN]
    partner = (seat + game[FACTS, SIDES]) % game[FACTS, SEATS]
    if source >= FIRST_STOCK:
        _pop(game, STOCK + (seat if source == FIRST_STOCK else partner))
        game[FACTS, STALLED] = 0
    elif source >= FIRST_PILE:
        owner = seat if source < FIRST_PILE + PILES else partner
        _pop(game, DISCARD + owner * PILES + (source - FIRST_PILE) % PILES)
    else:
        _take_from_hand(game, card)
    pile = BUILD
    while game[pile, 0] != height:
        pile += 1
    _push(game, pile, card)
    if height + 1 == TOP:
        _sweep(game, pile, COMPLETED)
    game[FACTS, PASSES], game[FACTS, BUILT] = 0, 1
    side = seat % game[FACTS, SIDES]
    if stock_left(game, side) == 0:
        game[FACTS, WINNERS] = 1 << side
    elif game[HAND + seat, 0] == 0:
        _fill_hand(game)


def discard(game: Game, card: int, slot: int) -> None:
    seat = game[FACTS, TURN]
    _take_from_hand(game, card)
    _push(game, DISCARD + seat * PILES + slot, card)
    game[FACTS, PASSES] = 0
    game[FACTS, PASSED_UP + seat] = needs_of(_heights(game))
    _next_turn(game)


def discard_instead(game: Game, laid_on: int, card: int, slot: int) -> None:
    """As if the seat to move had ended its last turn with this card on this pile."""
    seat = game[FACTS, TURN]
    _add_to_hand(game, _pop(game, DISCARD + seat * PILES + laid_on))
    _take_from_hand(game, card)
    _push(game, DISCARD + seat * PILES + slot, card)


def pass_turn(game: Game) -> None:
    game[FACTS, PASSES] = 0 if game[FACTS, BUILT] else game[FACTS, PASSES] + 1
    for seat in range(MAX_SEATS):
        game[FACTS, PASSED_UP + seat] = 0
    if game[FACTS, PASSES] == game[FACTS, SEATS]:
        if game[FACTS, STALLED] or _heights(game) == 0:
            _end_blocked(game)
            return
        for pile in range(BUILD, BUILD + PILES):
            _sweep(game, pile, DRAW)
        shuffle(game, DRAW)
        game[FACTS, PASSES], game[FACTS, STALLED] = 0, 1
    _next_turn(game)


def stock_left(game: Game, side: int) -> int:
    left = 0
    for seat in range(side, game[FACTS, SEATS], game[FACTS, SIDES]):
        left += game[STOCK + seat, 0]
    return left


def observe(game: Game, row: Situation) -> None:
    """Write what the seat to move sees, as `situation_of` would from its view."""
    seats, mover = game[FACTS, SEATS], game[FACTS, TURN]
    for index in range(len(row)):
        row[index] = 0
    row[seen.SIDES] = game[FACTS, SIDES]
    row[seen.TEAMS] = game[FACTS, SIDES] != seats
    row[seen.SUPPLY] = game[DRAW, 0] + game[COMPLETED, 0]
    row[seen.STALLED] = game[FACTS, STALLED]
    row[seen.BUILDS] = _heights(game)
    row[seen.PASSED_UP] = game[FACTS, PASSED_UP + (mover + 1) % seats]
    for index in range(game[HAND + mover, 0]):
        row[seen.HAND + index] = game[HAND + mover, 1 + index]
    unseen = np.zeros(WILD + 1, np.int64)
    _count(game, DRAW, game[DRAW, 0], unseen)
    for seat in range(seats):
        place = place_of((seat - mover) % seats, game[FACTS, SIDES])
        count = game[STOCK + seat, 0]
        row[seen.STOCK_TOP + place] = game[STOCK + seat, count] if count else NONE
        row[seen.STOCK_COUNT + place] = count
        row[seen.HAND_COUNT + place] = game[HAND + seat, 0]
        _count(game, STOCK + seat, count - 1, unseen)
        if seat != mover:
            _count(game, HAND + seat, game[HAND + seat, 0], unseen)
        for slot in range(PILES):
            pile, packed = DISCARD + seat * PILES + slot, 0
            for index in range(max(0, game[pile, 0] - PILE_DEPTH), game[pile, 0]):
                packed = laid_on(packed, game[pile, 1 + index])
            row[seen.DISCARDS + place * PILES + slot] = packed
    seen.note_unseen(row, unseen)


def shuffle(game: Game, pile: int) -> None:
    for last in range(game[pile, 0], 1, -1):
        other = np.random.randint(1, last + 1)
        game[pile, last], game[pile, other] = game[pile, other], game[pile, last]


def _count(game: Game, pile: int, cards: int, copies: NDArray[np.int64]) -> None:
    for index in range(1, cards + 1):
        copies[game[pile, index]] += 1


def _heights(game: Game) -> int:
    packed = 0
    for height in range(TOP):
        for pile in range(BUILD, BUILD + PILES):
            if game[pile, 0] == height:
                packed = packed << 4 | height
    return packed


def _end_blocked(game: Game) -> None:
    fewest = len(CODED_DECK)
    for side in range(game[FACTS, SIDES]):
        left = stock_left(game, side)
        if left < fewest:
            fewest, game[FACTS, WINNERS] = left, 0
        if left == fewest:
            game[FACTS, WINNERS] |= 1 << side


def _next_turn(game: Game) -> None:
    game[FACTS, TURN] = (game[FACTS, TURN] + 1) % game[FACTS, SEATS]
    game[FACTS, BUILT] = 0
    _fill_hand(game)


def _fill_hand(game: Game) -> None:
    hand = HAND + game[FACTS, TURN]
    while game[hand, 0] < HAND_SIZE and game[DRAW, 0] + game[COMPLETED, 0] > 0:
        if game[DRAW, 0] == 0:
            _sweep(game, COMPLETED, DRAW)
            shuffle(game, DRAW)
        _add_to_hand(game, _pop(game, DRAW))


def _add_to_hand(game: Game, card: int) -> None:
    """The hand is kept in ascending order."""
    hand = HAND + game[FACTS, TURN]
    _push(game, hand, card)
    index = game[hand, 0]
    while index > 1 and game[hand, index - 1] > card:
        game[hand, index - 1], game[hand, index] = card, game[hand, index - 1]
        index -= 1


def _take_from_hand(game: Game, card: int) -> None:
    hand = HAND + game[FACTS, TURN]
    for index in range(1, game[hand, 0]):
        if game[hand, index] >= card:
            game[hand, index] = game[hand, index + 1]
    game[hand, 0] -= 1


def _push(game: Game, pile: int, card: int) -> None:
    game[pile, 0] += 1
    game[pile, game[pile, 0]] = card


def _pop(game: Game, pile: int) -> int:
    card: int = game[pile, game[pile, 0]]
    game[pile, 0] -= 1
    return card


def _sweep(game: Game, source: int, target: int) -> None:
    while game[source, 0]:
        _push(game, target, _pop(game, source))
