"""Plays rounds on the fast rules and turns each seat's stops into training samples.

The luck of one turn is many times the difference between two sensible lines. So beside the stop
that is played, others are followed against the same hidden cards up to the seat's next decision:
in the difference between two of them, most of the luck cancels.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.skipbo.network import Network
from ai.skipbo.race import CERTAIN, standing
from ai.skipbo.search import DISCARD_AT, DISCARD_PILE_AT, REVEALS, STOCK_PLAYED
from ai.skipbo.situation import TEAMS
from ai.training import engine, policy
from ai.training.engine import FACTS, TURN, WINNERS
from ai.training.evaluator import Workspace
from ai.training.samples import ALTERNATIVE, CHANCE_TARGET, LEAD_TARGET, PLAYED, Samples, add_pair
from ai.training.table import (
    Table,
    Thought,
    Value,
    branch,
    earned,
    expected,
    play_best,
    result,
    think,
)

MAX_STOPS = 2000
FORGETFULNESS = 0.1

DISCOUNT = 0.96  # of the lead, for each turn
LEAD_TRACE, CHANCE_TRACE = 0.7, 0.93  # the lambdas of TD(lambda)

TEMPERATURE = 0.15  # in stock cards: how far behind the best an alternative tends to be
BLIND_SHARE = 0.06  # of alternatives; they teach what a person's mistakes cost

# The weight of a pair's difference, by how much of the luck cancels in it.
DISCARD_CONTRAST, SAME_STOP_CONTRAST, OTHER_CONTRAST = 40.0, 5.0, 1.5

_NO_PAIR = -1


class Decision(NamedTuple):
    seat: int
    stop: int
    earned: Value
    expected: Value
    branched: int  # the pair whose alternative was played out on a copy of the round
    twinned: int  # the pair whose alternative is `twin`
    twin: int  # the same builds with another discard, or `stop` itself


def play_round(
    network: Network,
    work: Workspace,
    samples: Samples,
    stocks: NDArray[np.int64],
    teams: bool,
    seed: int,
) -> None:
    np.random.seed(seed)
    game = engine.deal(engine.shuffled_deck(), stocks, teams)
    forgetful = np.random.random() < FORGETFULNESS
    table = Table(network, work, forgetful, game, np.zeros((len(stocks), 2)))
    decisions: list[Decision] = []
    latest = np.full(len(stocks), -1)
    thought = think(table)
    while not game[FACTS, WINNERS] and len(decisions) < MAX_STOPS:
        seat = game[FACTS, TURN]
        if latest[seat] >= 0:
            _judge_twin(table, samples, decisions[latest[seat]], expected(thought))
        if thought.options[0].log_odds < CERTAIN:
            latest[seat] = len(decisions)
            decisions.append(_decide(table, samples, thought))
        thought = play_best(table, thought)
    for seat in range(len(stocks)):
        _write_targets(table, samples, decisions, seat)


def _decide(table: Table, samples: Samples, thought: Thought) -> Decision:
    best, seat = thought.options[0], table.game[FACTS, TURN]
    index, stop = _close_rival(thought, same_builds=False)
    twin = _close_rival(thought, same_builds=True)[1]
    if np.random.random() < BLIND_SHARE:
        index = np.random.randint(0, len(thought.tree[0]))
        stops = policy.stops_at(thought.situation, thought.tree[0][index])
        stop = stops[np.random.randint(0, len(stops))]
    if thought.situation[TEAMS]:  # a partner may use the discard, so it takes a branch to judge
        if twin != best.stop and (stop == best.stop or np.random.random() < 0.5):
            index, stop = best.node_index, twin
        twin = best.stop

    branched = twinned = _NO_PAIR
    if stop != best.stop:
        alike = stop & REVEALS == best.stop & REVEALS
        contrast = SAME_STOP_CONTRAST if alike else OTHER_CONTRAST
        branched = add_pair(samples, table, thought.situation, (best.stop, stop), contrast)
        _set_target(samples, branched, ALTERNATIVE, _play_out(table, thought, index, stop))
    if twin != best.stop or branched == _NO_PAIR:
        twinned = add_pair(samples, table, thought.situation, (best.stop, twin), DISCARD_CONTRAST)
        _set_target(samples, twinned, ALTERNATIVE, Value(0.0, 0.0))
    return Decision(
        seat, best.stop, earned(table, seat), expected(thought), branched, twinned, twin
    )


def _close_rival(thought: Thought, same_builds: bool) -> tuple[int, int]:
    """A node's index and a stop, drawn by softmax from the other options. The best if none."""
    best = chosen = thought.options[0]
    spread, highest = TEMPERATURE * standing(thought.situation, 0)[2], -np.inf
    for option in thought.options[1:]:
        if (option.node_index == best.node_index) == same_builds:
            score = option.log_odds - spread * np.log(np.random.exponential(1.0))
            if score > highest:
                chosen, highest = option, score
    return chosen.node_index, chosen.stop


def _play_out(table: Table, thought: Thought, index: int, stop: int) -> Value:
    """What a stop would have been worth, judged at the seat's next decision."""
    seat = table.game[FACTS, TURN]
    before, table = earned(table, seat), branch(table)
    policy.play_line(table.game, thought.situation, thought.tree, index, stop)
    if not table.game[FACTS, WINNERS]:
        thought = think(table)
    while not table.game[FACTS, WINNERS]:
        if table.game[FACTS, TURN] == seat:
            return _backed_up(expected(thought), before, earned(table, seat), stop)
        thought = play_best(table, thought)
    return _backed_up(result(table.game, seat), before, earned(table, seat), stop)


def _judge_twin(table: Table, samples: Samples, last: Decision, actual: Value) -> None:
    """How much better the other discard would be now, had the rivals played just the same."""
    if last.twin != last.stop:
        table = branch(table)
        slot, card = last.twin >> DISCARD_PILE_AT & 3, last.twin >> DISCARD_AT & 15
        engine.discard_instead(table.game, last.stop >> DISCARD_PILE_AT & 3, card, slot)
        other = expected(think(table))
        gain = Value(DISCOUNT * (other.lead - actual.lead), other.chance - actual.chance)
        _set_target(samples, last.twinned, ALTERNATIVE, gain)


def _backed_up(later: Value, before: Value, after: Value, stop: int) -> Value:
    """The value of a stop, from that of the next decision and what was earned on the way."""
    discount = 1.0 if stop & REVEALS else DISCOUNT
    lead = after.lead - before.lead - (stop & STOCK_PLAYED != 0) + discount * later.lead
    return Value(lead, later.chance + after.chance - before.chance)


def _write_targets(table: Table, samples: Samples, decisions: list[Decision], seat: int) -> None:
    """Lambda-returns along the seat's own stops.

    An alternative was followed for one step only, and borrows the later steps from the real line.
    """
    later = traced = result(table.game, seat)
    after = earned(table, seat)
    for decision in decisions[::-1]:
        if decision.seat != seat:
            continue
        one_step = _backed_up(later, decision.earned, after, decision.stop)
        target = _backed_up(traced, decision.earned, after, decision.stop)
        for pair, known in (decision.branched, one_step), (decision.twinned, Value(0.0, 0.0)):
            if pair != _NO_PAIR:
                _set_target(samples, pair, PLAYED, target)
                samples.facts[pair, ALTERNATIVE, LEAD_TARGET] += target.lead - known.lead
                samples.facts[pair, ALTERNATIVE, CHANCE_TARGET] += target.chance - known.chance
        later, after = decision.expected, decision.earned
        lead = target.lead + (decision.stop & STOCK_PLAYED != 0)
        traced = Value(
            later.lead + LEAD_TRACE * (lead - later.lead),
            later.chance + CHANCE_TRACE * (target.chance - later.chance),
        )


def _set_target(samples: Samples, pair: int, half: int, value: Value) -> None:
    samples.facts[pair, half, LEAD_TARGET] = value.lead
    samples.facts[pair, half, CHANCE_TARGET] = value.chance
