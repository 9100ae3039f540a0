"""Whether a stock card can be reached, against brute force on the real rules."""

import random

import pytest
from msgspec.structs import replace

from ai.skipbo.bots import expert, make_bot
from ai.skipbo.chain import chain_to_stock
from ai.skipbo.coach import analysis
from ai.skipbo.node import STOCK_PLAYED
from ai.skipbo.situation import situation_of
from ai.skipbo.turn import Turn
from game.rules.skipbo import SKIPBO
from tests.ai.skipbo.positions import after, position, seat, view_of, whole_turn
from tests.ai.skipbo.test_search import essence


def brute_force(start):
    """Every order of every build. Nothing that is drawn or shuffled back may be used."""
    found, pending = set(), [start]
    while pending:
        state = pending.pop()
        for move in SKIPBO.legal(state):
            if move.from_stock:
                return True
            if move.is_build:
                child, _ = SKIPBO.apply(state, move, lambda cards: ())
                if essence(child) not in found:
                    found.add(essence(child))
                    pending.append(child)
    return False


def tangled(dice):
    """Piles that mostly come off in order, so that one must often be dug out on another pile."""

    def pile():
        cards = [dice.randint(1, 12)]
        while len(cards) < 5 and dice.random() < 0.75:
            cards.append((cards[-1] - 2) % 12 + 1 if dice.random() < 0.5 else dice.randint(0, 12))
        return tuple(cards)

    build, teams = tuple(dice.randrange(12) for _ in range(4)), dice.random() < 0.2
    far = sorted(range(1, 13), key=lambda card: -min((card - 1 - each) % 12 for each in build))
    hand = tuple(dice.choice([0, *range(13)]) for _ in range(dice.randint(0, 5)))
    mover = seat(far[0], 1, hand, [pile() for _ in range(4)])
    partner = seat(far[1], 1, (), [pile() for _ in range(2)])
    seats = (mover, seat(5), partner, seat(5)) if teams else (mover, seat(5))
    return position(*seats, build=build, teams=teams, draw=0)


def test_a_chain_is_found_exactly_when_brute_force_finds_one():
    dice, reachable = random.Random(1), []
    for _ in range(300):
        state = tangled(dice)
        chain = chain_to_stock(view_of(state))
        reachable.append(brute_force(state))
        assert bool(chain) == reachable[-1]
        for move in chain:
            state, _ = SKIPBO.apply(state, move, lambda cards: ())
        assert [move.from_stock for move in chain[::-1]] in ([], [True] + [False] * len(chain[1:]))
    assert 60 < sum(reachable) < 240


def test_the_expert_weighs_a_stock_card_that_its_search_had_no_room_for(monkeypatch):
    monkeypatch.setattr(expert, "node_limit", lambda view: 2)
    mover = seat(5, 2, hand=(1, 3, 4, 11, 11), discards=[(2, 9, 8, 7)])
    state = position(mover, seat(12), build=(0, 6, 5, 5))
    situation = situation_of(view_of(state))
    assert not Turn(situation, 2).having(STOCK_PLAYED)
    assert expert.experts_line(view_of(state))[-1].from_stock


DEEP = (8, *range(7, 1, -1), *range(7, 1, -1), *range(7, 1, -1))


@pytest.mark.parametrize(
    "state",
    [
        position(seat(9, 1, hand=(12,), discards=[DEEP]), seat(1, 1), build=(1, 1, 1, 0)),
        position(seat(4, 1, hand=(1,), discards=[(3, 2)]), seat(1, 1)),
    ],
    ids=["under more cards than a search holds", "beyond a fresh hand"],
)
def test_a_certain_win_is_taken_and_known(state):
    assert analysis.chance(view_of(state)) == pytest.approx(1)
    assert whole_turn(make_bot(8, 0), replace(state, draw=(12,) * 9))[1].outcome.winners == (0,)
    line = analysis.best_line(view_of(state)).moves
    assert after(state, line).turn == 0
