"""Pins the fast copies to the real things, and trains a little. Nothing here is compiled."""

import io
import random
from functools import partial
from importlib import resources

import numpy as np
import pytest

from ai.skipbo import network, planner, search
from ai.skipbo.features import MAX_ROWS, builds, cards, patterns, setting
from ai.skipbo.node import SOURCES, root_of
from ai.skipbo.situation import SITUATION_SIZE, code_of, situation_of
from ai.skipbo.training import engine, evaluator, learner, policy, run, samples, selfplay, trainer
from ai.skipbo.training.stages import Stage
from ai.skipbo.training.trainer import Loops
from ai.skipbo.turn import Turn, source_of
from assets import asset
from game.rules.skipbo import SKIPBO, SkipBoOptions
from game.rules.skipbo.model import DECK, PASS
from game.rules.skipbo.notation import build
from tests.ai.skipbo.positions import SET_UPS, met_in_play


def play_on_engine(game, view, move):
    if move == PASS:
        engine.pass_turn(game)
        return
    situation = situation_of(view)
    source = next(each for each in range(SOURCES) if source_of(situation, each) == move.source)
    card, slot = search.card_at(situation, root_of(situation), source), move.slot
    if not move.is_build:
        engine.discard(game, card, slot)
    else:
        engine.build(game, source, card, view.build[slot])


def compare_one_round(stocks, teams, eagerness, dice):
    """Returns the outcome, and how many standstills there were."""
    decks = 2 if sum(stocks) > 120 else 1
    deck, seats = dice.sample(DECK * decks, len(DECK) * decks), len(stocks)
    state, _ = SKIPBO.start(
        SkipBoOptions(stock=stocks, teams=teams, decks=decks), seats, seats - 1, deck
    )
    game = engine.deal(np.array([*map(code_of, deck)]), np.array(stocks), teams)
    row, history, standstills = np.zeros(SITUATION_SIZE, np.int64), (), 0
    while not state.outcome:
        view = SKIPBO.view(state, state.turn, history[-200:])
        engine.observe(game, row)
        assert not game[engine.FACTS, engine.WINNERS]
        assert row.tolist() == situation_of(view)
        builds = [move for move in view.legal if move.is_build]
        builds = [move for move in builds if move.from_stock] or builds
        move = dice.choice(builds if builds and dice.random() < eagerness else view.legal)
        if move.is_build:  # of equally high piles, the engine builds on the first
            move = build(move.source, view.build.index(view.build[move.slot]))
        play_on_engine(game, view, move)
        state, _ = SKIPBO.apply(state, move, lambda cards: sorted(cards, key=code_of))
        history += (move,)
        standstills += state.stalled and not view.stalled
    winners = game[engine.FACTS, engine.WINNERS]
    sides = game[engine.FACTS, engine.SIDES]
    assert state.outcome.winners == tuple(s for s in range(seats) if winners >> s % sides & 1)
    return state.outcome, standstills


def test_the_fast_rules_follow_the_real_ones(monkeypatch):
    def sort_instead(game, pile):
        cards = game[pile, 1 : 1 + game[pile, 0]]
        cards[:] = sorted(cards, reverse=True)

    monkeypatch.setattr(engine, "shuffle", sort_instead)
    dice = random.Random(4)
    set_ups = [((30, 30), False), ((5, 9, 14), False), ((8,) * 4, True), ((20,) * 5, False)]
    set_ups += [((20,) * 6, False), ((20,) * 6, True), ((30,) * 4, False), ((25,) * 5, False)]
    results = [
        compare_one_round(stocks, teams, eagerness, dice)
        for stocks, teams in set_ups
        for eagerness in (0.9, 0)
    ]
    assert {outcome.blocked for outcome, _ in results} == {True, False}
    assert any(standstills for _, standstills in results)


@pytest.mark.parametrize("set_up", SET_UPS)
def test_self_play_chooses_as_the_expert_does(set_up, monkeypatch):
    monkeypatch.setattr(policy, "FINALISTS", 1)
    monkeypatch.setattr(planner, "FINALISTS", 1)
    work = evaluator.new_workspace()
    for _, view in met_in_play(set_up, 2):
        turn = Turn(situation_of(view), 4)
        weights = network.shipped(network.name_for(turn.situation))
        options = policy.options(weights, work, np.array(turn.situation), turn.nodes, np.inf)
        batch = network.log_odds(turn.situation, [option.stop for option in options])
        assert batch == pytest.approx([option.log_odds for option in options], abs=1e-3)
        choice = planner.best_choice(turn, turn.stops(), partial(network.log_odds, turn.situation))
        assert choice.worth == pytest.approx(options[0].log_odds, abs=1e-3)


@pytest.mark.parametrize("set_up", SET_UPS)
def test_each_group_of_inputs_keeps_to_its_own_rows(set_up):
    for _, view in met_in_play(set_up, 20):
        situation, out = situation_of(view), [0] * MAX_ROWS
        assert all(0 <= row < setting.END for row in out[: setting.encode_setting(situation, out)])
        stops = [s for node in Turn(situation, 20).nodes for s in policy.stops_at(situation, node)]
        for encode, first, end in (
            (builds.encode_builds, setting.END, builds.END),
            (cards.encode_cards, builds.END, cards.END),
        ):
            rows = np.empty((MAX_ROWS, len(stops)), np.int64)
            count = encode(situation, np.array(stops), rows)
            assert first <= rows[:count].min() <= rows[:count].max() < end
        census = patterns.census_of(situation, np.array(stops))
        starts = patterns.COPIES, patterns.TO_OWN, patterns.TO_RIVAL, patterns.NEIGHBOURS
        kinds = patterns.patterns_of(census, np.arange(1, 13)[:, None])
        for kind, first, end in zip(kinds, starts, (*starts[1:], patterns.PATTERNS), strict=True):
            assert first <= kind.min() <= kind.max() < end


def random_pairs(store, random, count):
    """Stands in for self-play, which is too slow uncompiled: the lead is a sum over the rows."""
    for _ in range(count):
        pair = store.written[0]
        store.written[0] += 1
        store.rows[pair, :, :3] = [[2, 0, row] for row in random.integers(20, 30, 2)]
        store.patterns[pair] = random.integers(9, size=store.patterns[pair].shape)
        for half in range(2):
            lead = store.rows[pair, half, 2] / 10 - 2.5
            store.facts[pair, half] = 0.1, 0.3, 0.4, 2, lead, 0.6 + lead / 10
        store.contrast[pair] = 2


def test_the_gradient_is_that_of_the_loss(monkeypatch):
    monkeypatch.setattr(learner, "CHANCE_WEIGHT", 0)
    random = np.random.default_rng(0)
    weights, store = learner.random_weights(random), samples.new_samples(1)
    weights += random.normal(0, 0.05, len(weights)).astype(np.float32)
    random_pairs(store, random, 1)

    def loss(flat):
        net = learner.network_in(flat.astype(np.float64))
        wide = np.maximum(net.rows[store.rows[0, :, 1:3]].sum(axis=1), 0)
        leads = np.maximum(wide @ net.hidden.T + net.hidden_bias, 0) @ net.output[network.LEAD]
        leads += net.patterns[store.patterns[0]].sum(axis=1)
        first, second = leads - store.facts[0, :, samples.LEAD_TARGET]
        return ((first + second) / 2) ** 2 + store.contrast[0] * (first - second) ** 2 / 2

    gradient, works = np.zeros_like(weights), (learner.new_layers(), learner.new_layers())
    nets = learner.network_in(weights), learner.network_in(gradient)
    learner.add_gradient(*nets, works, store, np.array([0]))
    for _ in range(3):
        step = random.normal(0, 1e-7, len(weights))
        assert loss(weights + step) - loss(weights) == pytest.approx(gradient @ step, rel=1e-2)


def test_a_self_played_round_gives_targets_that_lead_to_its_result(monkeypatch):
    def judge_in_one_batch(net, work, situation, nodes, margin):
        stops = [(i, s) for i, node in enumerate(nodes) for s in policy.stops_at(situation, node)]
        worth = network.log_odds(situation.tolist(), [stop for _, stop in stops])
        return [policy.Option(*stops[i], worth[i], 0.0) for i in np.argsort(-worth)[:20]]

    monkeypatch.setattr(policy, "options", judge_in_one_batch)
    monkeypatch.setattr(evaluator, "_update_sum", lambda *_: None)
    monkeypatch.setattr(selfplay, "CHANCE_TRACE", 1.0)
    store, work = samples.new_samples(500), evaluator.new_workspace()
    selfplay.play_round(network.shipped("duel"), work, store, np.array([1, 12]), 1, False, 1)
    facts = store.facts[: store.written[0], samples.PLAYED]
    leading = facts[:, samples.MARGIN] > 0
    assert 0 < leading.sum() < len(facts)
    assert facts[leading, samples.CHANCE_TARGET] == pytest.approx(1, abs=0.2)
    assert facts[~leading, samples.CHANCE_TARGET] == pytest.approx(0, abs=0.2)


def test_an_interrupted_run_resumes_to_the_same_weights_on_any_threads(tmp_path, monkeypatch):
    for name, value in {"BATCH": 2, "GENERATION": 2}.items():
        monkeypatch.setattr(trainer, name, value)
    monkeypatch.setattr(run, "SAVE_EVERY", 1)

    def play_round(net, work, store, stocks, decks, teams, seed):
        random_pairs(store, np.random.default_rng(seed), 1)

    def momentum_step(weights, gradient, mean, spread, rate):
        mean += gradient
        weights -= rate * mean
        gradient[:] = 0

    def interrupt(message):
        raise KeyboardInterrupt

    loops = Loops(play_round, learner.add_gradient, momentum_step)
    stages = [Stage("duel", None, 3, 0.1, (2,), 5), Stage("table", "duel", 2, 0.1, (3,), 5)]
    straight = run.train(stages, {}, 1, tmp_path / "straight", loops, print)
    with pytest.raises(KeyboardInterrupt):
        run.train(stages, {}, 1, tmp_path / "broken", loops, interrupt)
    resumed = run.train(stages, {}, 1, tmp_path / "broken", loops._replace(threads=2), print)
    assert all(map(np.array_equal, straight["table"], resumed["table"]))
    assert not np.array_equal(straight["table"].rows, straight["duel"].rows)


def test_a_given_network_inherits_half_of_what_its_parent_has_learned():
    table, trained = Stage("table", "duel", 2, 0.1, (3,), 5), {"duel": np.float32([5])}
    given = {"duel": np.float32([1]), "table": np.float32([10])}
    assert run.starting_weights(table, given, trained) == [12]
    assert run.starting_weights(table, {}, trained) == [5]


def test_adam_walks_down_a_slope():
    weights, (gradient, mean, spread) = np.float32([3, -2]), np.zeros((3, 2), np.float32)
    for _ in range(300):
        gradient += weights - 1
        learner.adam_step(weights, gradient, mean, spread, 0.02)
    assert weights == pytest.approx([1, 1], abs=0.05)


def test_weights_survive_their_file_and_their_rounding():
    exact, file = learner.network_in(learner.random_weights(np.random.default_rng(0))), io.BytesIO()
    network.save({"duel": network.rounded(exact)}, file)
    file.seek(0)
    for before, loaded in zip(exact, network.unrounded(network.load("duel", file)), strict=True):
        assert np.allclose(before, loaded, rtol=0, atol=5e-4)


def test_the_shipped_weights_are_small():
    files = (resources.files("assets") / "weights").iterdir()
    assert 0 < sum(len(file.read_bytes()) for file in files) < 4_000_000
    assert asset(f"weights/{network.WEIGHTS_FILE}").stat().st_size <= 2_000_000
