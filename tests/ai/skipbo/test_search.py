"""The search against the real rules."""

import pytest
from msgspec.structs import replace

from ai.skipbo import search
from ai.skipbo.node import root_of
from ai.skipbo.situation import PASSED_UP, situation_of
from ai.skipbo.turn import Turn, follow
from game.rules.places import reveals_to
from game.rules.skipbo import SKIPBO, SkipBoState
from tests.ai.skipbo.positions import (
    SET_UPS,
    after,
    five_wilds,
    met_in_play,
    position,
    seat,
    view_of,
)
from tests.fixtures.games import parsed


def essence(state: SkipBoState):
    """Which building pile is which, and which cards lie in them, makes no difference."""
    seats = tuple(replace(each, hand=tuple(sorted(each.hand))) for each in state.seats)
    return seats, tuple(sorted(map(len, state.builds)))


def reachable(start: SkipBoState) -> set:
    found, pending = {essence(start)}, [start]
    while pending:
        state = pending.pop()
        for move in SKIPBO.legal(state):
            if move.is_build:
                child, events = SKIPBO.apply(state, move, sorted)
                stops = move.from_stock or reveals_to(events, start.turn)
                if essence(child) not in found and not stops:
                    pending.append(child)
                found.add(essence(child))
    return found


@pytest.mark.parametrize("set_up", SET_UPS)
def test_the_search_reaches_what_the_rules_reach(set_up):
    compared = 0
    for state, view in met_in_play(set_up, 40):
        turn = Turn(situation_of(view), 60)
        if len(turn.nodes) < 60:
            found = set()
            for index, node in enumerate(turn.nodes):
                moves = turn.builds(view, index)
                assert follow(view, turn.situation, moves)[0] == node
                reached = state
                for move in moves:
                    reached, _ = SKIPBO.apply(reached, move, sorted)
                found.add(essence(reached))
            assert found == reachable(state)
            compared += len(found)
    assert compared > 50


def test_equal_cards_and_empty_piles_give_one_ending_each():
    situation = situation_of(view_of(position(seat(9, hand=(7, 7, 8), discards=[(3,)]), seat(9))))
    endings: list[int] = []
    search.add_endings(situation, root_of(situation), endings)
    assert len(set(endings)) == len(endings) == 4


@pytest.mark.parametrize("teams", [False, True])
def test_the_search_is_bounded(teams):
    nodes = Turn(situation_of(view_of(five_wilds(teams))), 200).nodes
    assert 200 < len(nodes) < 4 * 200


def test_the_history_tells_what_the_rival_left_the_piles_needing():
    start = position(seat(9, hand=(1, 9)), seat(9, hand=(2, 12, 12)), build=(0, 11, 5, 5))
    moves = tuple(map(parsed, ("h1>b1", "h9>d1", "h2>b1", "h12>b2")))
    view = SKIPBO.view(after(start, moves), 1, moves)
    assert situation_of(view)[PASSED_UP] == sum(1 << number - 1 for number in (2, 6, 12))
    assert situation_of(replace(view, history=()))[PASSED_UP] == 0
