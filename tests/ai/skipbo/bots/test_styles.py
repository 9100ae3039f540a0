"""What players are told about each level is true of it, and not of every level."""

from functools import cache
from itertools import takewhile

import pytest
from msgspec.structs import replace

from ai.skipbo.bots import make_bot
from ai.skipbo.situation import unseen_cards
from game.rules.skipbo import SKIPBO
from game.rules.skipbo.model import WILD
from tests.ai.skipbo.positions import after, met_in_play, view_of, whole_turn


def with_no_empty_discard_pile(state):
    seats, draw = list(state.seats), iter(state.draw)
    piles = tuple(pile or (next(draw),) for pile in seats[state.turn].discards)
    seats[state.turn] = replace(seats[state.turn], discards=piles)
    return replace(state, seats=tuple(seats), draw=tuple(draw))


@cache
def starts():
    crowded = [with_no_empty_discard_pile(state) for state, _ in met_in_play("handicap", 25)]
    return [state for state, _ in met_in_play("duel", 25)] + crowded


@cache
def turns(level_number):
    """From each start, the turn's moves, each with the position in which it was made."""
    found = []
    for state in starts():
        moves, end = whole_turn(make_bot(level_number, 0), state)
        if not end.outcome:
            found.append([(after(state, moves[:at]), move) for at, move in enumerate(moves)])
    return found


def builds_in(state):
    return [move for move in SKIPBO.legal(state) if move.is_build]


def is_wild(state, move):
    piles, source = state.seats[state.turn].discards, move.source
    return (piles[source.slot][-1] if source.kind == "discard" else source.card) == WILD


def next_seat(state):
    return (state.turn + 1) % len(state.seats)


def keeps_a_card_that_fits(turn):
    return bool(builds_in(turn[-1][0]))


def keeps_a_wild(turn):
    state, _ = turn[-1]
    return any(is_wild(state, move) for move in builds_in(state))


def discards_out_of_order(turn):
    """Although some card had an empty pile, its equal or the next higher number to go on."""
    state, move = turn[-1]
    mover = state.seats[state.turn]

    def in_order(card, pile):
        return card != WILD and (not pile or pile[-1] - card in (0, 1))

    could = any(in_order(card, pile) for card in mover.hand for pile in mover.discards)
    return could and not in_order(move.source.card, mover.discards[move.slot])


def spends_a_wild_on_no_stock_card(turn):
    in_vain = takewhile(lambda step: not step[1].from_stock, reversed(turn))
    return any(move.is_build and is_wild(state, move) for state, move in in_vain)


def misses_a_block(turn):
    """The next player's stock card fits, though it did not earlier or need not have now."""
    last, _ = turn[-1]
    card = last.seats[next_seat(last)].stock[-1]

    def blocked(state):
        return card - 1 not in map(len, state.builds)

    since_news = takewhile(
        lambda step: not step[1].from_stock and len(step[0].seats[last.turn].hand) > 1,
        reversed(turn[:-1]),
    )
    options = [state for state, _ in since_news] + [after(last, [each]) for each in builds_in(last)]
    own = last.seats[last.turn].stock[-1]
    endings = [state for state in options if own - 1 not in map(len, state.builds) and own != WILD]
    return not blocked(last) and any(map(blocked, endings))


@pytest.mark.parametrize(
    ("level_number", "never", "unlike"),
    [
        (1, keeps_a_card_that_fits, 4),
        (2, keeps_a_wild, 3),
        (4, discards_out_of_order, 1),
        (5, spends_a_wild_on_no_stock_card, 4),
        (6, misses_a_block, 1),
    ],
)
def test_what_a_level_never_does(level_number, never, unlike):
    assert not any(map(never, turns(level_number)))
    assert any(map(never, turns(unlike)))


def notices(level_number, changed):
    """Whether the change to a view ever alters the level's move."""
    views = map(view_of, starts())
    return any(
        make_bot(level_number, 0).choose(view) != make_bot(level_number, 0).choose(changed(view))
        for view in views
    )


def test_level_3_never_looks_at_a_rivals_stock():
    def other_stocks(view):
        players = [
            each if seat == view.seat else replace(each, stock_top=view.build[0] + 1, stock_count=1)
            for seat, each in enumerate(view.players)
        ]
        return replace(view, players=tuple(players))

    assert not notices(3, other_stocks)
    assert notices(4, other_stocks)


def test_level_7_builds_least_in_a_turn_without_a_stock_card():
    def idle_builds(level_number):
        idle = [
            turn for turn in turns(level_number) if not any(move.from_stock for _, move in turn)
        ]
        return sum(len(turn) - 1 for turn in idle) / len(idle)

    assert idle_builds(7) < 0.75 * min(map(idle_builds, (1, 2, 3, 4, 5, 6, 8)))


def test_level_8_counts_the_cards():
    def half_gone(view):
        gone = [card for card in unseen_cards(view).elements() if card % 2 == 0]
        return replace(view, completed=(*view.completed, *gone))

    assert notices(8, half_gone) and not notices(7, half_gone)
