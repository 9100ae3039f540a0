"""Self-play against the real rules and the real network, run as plain Python."""

import random

import numpy as np
import pytest

from ai.stopgo import network, odds
from ai.stopgo.bits import BIT_OF, ONE_STOP, extras_in, pack, size
from ai.stopgo.inputs import ROW, write_row
from ai.stopgo.position import Position
from ai.stopgo.training import engine, learner, selfplay
from ai.stopgo.turns import turns
from tests.ai.stopgo.positions import TABLES, after, position, view_of
from tests.fixtures.games import new_match


def table_of(state):
    known = Position.of(view_of(state))
    return engine.Table(
        hands=np.array([pack(hand) for hand in state.hands]),
        hand_counts=np.array(known.hand_counts),
        stopped=np.array(known.stopped),
        draw=np.array([BIT_OF[card] for card in reversed(state.draw)]),
        must_lay=known.must_lay,
        always_lay=state.always_lay,
        mover=state.turn,
        need=known.need,
        draw_count=len(state.draw),
        silent=state.silent,
        extras=extras_in(known.hand + known.unseen),
    )


def listed(table):
    lays, stoppings = np.zeros(engine.MAX_LAYS, int), np.zeros(engine.MAX_STOPPINGS, int)
    found = {
        (lay + ONE_STOP * size(stops & table.need), stops)
        for lay in lays[: engine.list_lays(table, lays)]
        for stops in stoppings[: engine.list_stoppings(table, lay, stoppings)]
    }
    return found - {(0, 0)} if engine.has_to_lay(table) else found


def referee(state, dice):
    """Plays a round in both engines, and returns its outcome."""
    table = table_of(state)
    while True:
        known = Position.of(view_of(state))
        assert listed(table) == {(turn.spent, turn.stops) for turn in turns(known)}
        turn = dice.choice(turns(known)[:: dice.choice([1, 3])])
        state = after(state, *turn.moves(known))
        assert engine.ends_round(table, turn.spent) == bool(state.outcome)
        if outcome := state.outcome:
            shares = [engine.share_of_win(table, seat, turn.spent) for seat in range(known.seats)]
            assert shares == [won / len(outcome.winners) for won in outcome.points]
            return outcome
        table.stopped[table.mover] = turn.stops
        in_training, in_play = [0] * ROW, [0] * ROW
        engine.describe(in_training, table, table.mover, turn.spent)
        write_row(in_play, odds.outlook_after(known, turn))
        assert in_training == in_play
        table = engine.next_turn(table, turn.spent)


@pytest.mark.parametrize(("seats", "extras", "must_lay"), TABLES)
def test_the_engine_follows_the_real_rules(seats, extras, must_lay):
    for deal in (1, 2):
        options = {"extras": extras, "must_lay": must_lay}
        referee(new_match("stopgo", seats, options, deal).round.start, random.Random(deal))


@pytest.mark.parametrize("seats", [2, 4])
def test_the_engine_follows_always_lay(seats):
    referee(new_match("stopgo", seats, {"always_lay": True}, 1).round.start, random.Random(1))


def test_the_engine_ends_blocked_as_the_rules_do():
    state = position("r11 + S", "r12 + S")
    outcomes = [referee(state, random.Random(seed)) for seed in range(20)]
    assert all(outcome.blocked for outcome in outcomes)
    assert {len(outcome.winners) for outcome in outcomes} == {1, 2}


@pytest.fixture(scope="module")
def self_play():
    """A judge, and the rows and targets of one round of its self-play."""
    weights = network.shipped(duel=False)
    judge = selfplay.new_judge(weights, network.PATTERN_INPUTS @ weights.patterns)
    rows, targets = np.zeros((200, ROW), np.int64), np.zeros(200, np.float32)
    np.random.seed(0)
    count = selfplay.play_round(judge, selfplay.deal(4, 2, must_lay=True), rows, targets)
    return judge, rows[:count], targets[:count]


def test_self_play_judges_as_the_players_do(self_play):
    judge, rows, _ = self_play
    for row, expected in zip(rows, network.forward(judge.weights, rows).log_odds, strict=True):
        judge.row[:] = row
        assert selfplay.log_odds_of_row(judge) == pytest.approx(expected, abs=1e-3)


def test_learning_approaches_the_targets(self_play):
    _, rows, targets = self_play
    pupil = learner.Learner(learner.untrained(np.random.default_rng(0)))

    def error():
        return abs(network.chance(network.forward(pupil.weights, rows).log_odds) - targets).mean()

    before = error()
    for _ in range(100):
        pupil.step(rows, targets, rate=2e-3)
    assert error() < before / 10
