"""What open cards decide, against trying every move under the real rules."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from ai.skipbo import certain
from ai.skipbo.coach import judge
from game.rules.skipbo import SKIPBO
from game.rules.skipbo.model import WILD
from tests.ai.skipbo.positions import HOUSE_RULES, after, position, seat, view_of


def crowded_ending(dice, seats, teams, rules):
    """Few numbers, so that chains are common. Nothing is left to draw."""
    low = dice.randrange(12)

    def card():
        return WILD if dice.random() < 0.08 else (low + dice.randrange(7)) % 12 + 1

    def piles():
        return [tuple(card() for _ in range(dice.randrange(3))) for _ in range(2 if teams else 4)]

    others = [seat(card(), dice.choice((1, 1, 2)), (), piles()) for _ in range(seats - 1)]
    build = tuple((low + dice.choice((0, 1, 2, 8, 9))) % 12 for _ in range(4))
    mover = seat((low + 10) % 12 + 1, 3, hand=(card(), card()))
    return replace(position(mover, *others, build=build, teams=teams, draw=0), **rules)


def best_end(state):
    """For the seat to move, with no card in hand: 2 if it can go out, 1 if it reaches a stock
    card. A card that is turned up may be any, so it is not played."""
    best, waiting, known = 0, [(state, ())], set()
    while waiting:
        now, used = waiting.pop()
        for move in SKIPBO.legal(now):
            if move.is_build and move.source not in used:
                following, _ = SKIPBO.apply(now, move, tuple)
                if following.outcome:
                    return 2
                best = max(best, move.from_stock)
                seats = tuple(replace(each, hand=()) for each in following.seats)
                following = replace(following, seats=seats, completed=(), draw=())
                key = seats, tuple(sorted(map(len, following.builds)))
                if key not in known:
                    known.add(key)
                    waiting.append((following, used + (move.source,) * move.from_stock))
    return best


@pytest.mark.parametrize("rules", [{}, HOUSE_RULES], ids=["printed", "house rules"])
@pytest.mark.parametrize(("seats", "teams"), [(2, False), (3, False), (4, True)])
def test_a_sure_card_and_a_sure_win_agree_with_brute_force(seats, teams, rules):
    dice, met = random.Random(seats), Counter()
    for _ in range(120):
        state = crowded_ending(dice, seats, teams, rules)
        cards = certain.next_side(view_of(state), tuple(map(len, state.builds)))
        found = certain.goes_out(cards) + bool(certain.after_sure_card(cards))
        assert found == best_end(replace(state, turn=1))
        met[found] += 1
    assert min(met[each] for each in range(3)) >= 3


@pytest.mark.parametrize(("seats", "teams"), [(2, False), (4, True)])
def test_only_a_turn_that_lets_the_next_side_go_out_has_no_chance(seats, teams):
    dice, met = random.Random(1), Counter()
    while len(met) < 2 or met[True] < 2:
        state = crowded_ending(dice, seats, teams, {})
        view = view_of(replace(state, draw=(9,) * 40))
        discard = view.legal[-1]
        is_lost = best_end(after(state, [discard])) == 2
        if met[is_lost] < 2:
            assert (judge.choice(view, (discard,)).chance == 0) == is_lost
        met[is_lost] += 1
