"""Plays rounds on the fast rules and turns each seat's stops into training samples.

The luck of one turn is many times the difference between two sensible lines. So beside the stop
that is played, others are followed against the same hidden cards up to the seat's next decision:
in the difference between two of them, most of the luck cancels.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.skipbo.network import Network
from ai.skipbo.node import REVEALS, STOCK_PLAYED, discard_pile, discarded_card
from ai.skipbo.race import CERTAIN, standing
from ai.skipbo.situation import TEAMS
from ai.training import engine, policy
from ai.training.engine import FACTS, TURN, WINNERS
from ai.training.evaluator import Workspace
from ai.training.practice import (
    Choices,
    Practice,
    Value,
    branch,
    earned,
    expected,
    play_best,
    result,
    weigh_options,
)
from ai.training.samples import ALTERNATIVE, CHANCE_TARGET, LEAD_TARGET, PLAYED, Samples, add_pair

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
    practice = Practice(network, work, forgetful, game, np.zeros((len(stocks), 2)))
    decisions: list[Decision] = []
    latest = np.full(len(stocks), -1)
    choices = weigh_options(practice)
    while not game[FACTS, WINNERS] and len(decisions) < MAX_STOPS:
        seat = game[FACTS, TURN]
        if latest[seat] >= 0:
            _judge_twin(practice, samples, decisions[latest[seat]], expected(choices))
        if choices.options[0].log_odds < CERTAIN:
            latest[seat] = len(decisions)
            decisions.append(_decide(practice, samples, choices))
        choices = play_best(practice, choices)
    for seat in range(len(stocks)):
        _write_targets(practice, samples, decisions, seat)


def _decide(practice: Practice, samples: Samples, choices: Choices) -> Decision:
    best, seat = choices.options[0], practice.game[FACTS, TURN]
    index, stop = _close_rival(choices, same_builds=False)
    twin = _close_rival(choices, same_builds=True)[1]
    if np.random.random() < BLIND_SHARE:
        index = np.random.randint(0, len(choices.tree[0]))
        stops = policy.stops_at(choices.situation, choices.tree[0][index])
        stop = stops[np.random.randint(0, len(stops))]
    if choices.situation[TEAMS]:  # a partner may use the discard, so it takes a branch to judge
        if twin != best.stop and (stop == best.stop or np.random.random() < 0.5):
            index, stop = best.node_index, twin
        twin = best.stop

    branched = twinned = _NO_PAIR
    if stop != best.stop:
        alike = stop & REVEALS == best.stop & REVEALS
        contrast = SAME_STOP_CONTRAST if alike else OTHER_CONTRAST
        branched = add_pair(samples, practice, choices.situation, (best.stop, stop), contrast)
        _set_target(samples, branched, ALTERNATIVE, _play_out(practice, choices, index, stop))
    if twin != best.stop or branched == _NO_PAIR:
        twinned = add_pair(
            samples, practice, choices.situation, (best.stop, twin), DISCARD_CONTRAST
        )
        _set_target(samples, twinned, ALTERNATIVE, Value(0.0, 0.0))
    return Decision(
        seat, best.stop, earned(practice, seat), expected(choices), branched, twinned, twin
    )


def _close_rival(choices: Choices, same_builds: bool) -> tuple[int, int]:
    """A node's index and a stop, drawn by softmax from the other options. The best if none."""
    best = chosen = choices.options[0]
    spread, highest = TEMPERATURE * standing(choices.situation, 0)[2], -np.inf
    for option in choices.options[1:]:
        if (option.node_index == best.node_index) == same_builds:
            score = option.log_odds - spread * np.log(np.random.exponential(1.0))
            if score > highest:
                chosen, highest = option, score
    return chosen.node_index, chosen.stop


def _play_out(practice: Practice, choices: Choices, index: int, stop: int) -> Value:
    """What a stop would have been worth, judged at the seat's next decision."""
    seat = practice.game[FACTS, TURN]
    before, practice = earned(practice, seat), branch(practice)
    policy.play_line(practice.game, choices.situation, choices.tree, index, stop)
    if not practice.game[FACTS, WINNERS]:
        choices = weigh_options(practice)
    while not practice.game[FACTS, WINNERS]:
        if practice.game[FACTS, TURN] == seat:
            return _backed_up(expected(choices), before, earned(practice, seat), stop)
        choices = play_best(practice, choices)
    return _backed_up(result(practice.game, seat), before, earned(practice, seat), stop)


def _judge_twin(practice: Practice, samples: Samples, last: Decision, actual: Value) -> None:
    """How much better the other discard would be now, had the rivals played just the same."""
    if last.twin != last.stop:
        practice = branch(practice)
        slot, card = discard_pile(last.twin), discarded_card(last.twin)
        engine.discard_instead(practice.game, discard_pile(last.stop), card, slot)
        other = expected(weigh_options(practice))
        gain = Value(DISCOUNT * (other.lead - actual.lead), other.chance - actual.chance)
        _set_target(samples, last.twinned, ALTERNATIVE, gain)


def _backed_up(later: Value, before: Value, after: Value, stop: int) -> Value:
    """The value of a stop, from that of the next decision and what was earned on the way."""
    discount = 1.0 if stop & REVEALS else DISCOUNT
    lead = after.lead - before.lead - (stop & STOCK_PLAYED != 0) + discount * later.lead
    return Value(lead, later.chance + after.chance - before.chance)


def _write_targets(
    practice: Practice, samples: Samples, decisions: list[Decision], seat: int
) -> None:
    """Lambda-returns along the seat's own stops.

    An alternative was followed for one step only, and borrows the later steps from the real line.
    """
    later = traced = result(practice.game, seat)
    after = earned(practice, seat)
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
