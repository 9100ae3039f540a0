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
from ai.skipbo.training import engine, policy
from ai.skipbo.training.engine import FACTS, TURN, WINNERS
from ai.skipbo.training.evaluator import Workspace
from ai.skipbo.training.policy import Option
from ai.skipbo.training.practice import (
    MAX_STOPS,
    NARROW_MARGIN,
    WIDE_MARGIN,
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
from ai.skipbo.training.samples import (
    ALTERNATIVE,
    CHANCE_TARGET,
    LEAD_TARGET,
    PLAYED,
    Samples,
    add_pair,
)

FORGETFULNESS = 0.1

DISCOUNT = 0.96  # of the lead, for each turn
LEAD_TRACE, CHANCE_TRACE = 0.7, 0.93  # the lambdas of TD(lambda)

TEMPERATURE = 0.15  # in stock cards: how far behind the best an alternative tends to be
CLOSE = 0.4  # one that is further behind teaches little, and is seldom followed
FAR_SHARE = 0.15
BLIND_SHARE = 0.03  # of alternatives; they teach what a person's mistakes cost
VARIANTS = 3
MAX_PAIRS = MAX_STOPS * (1 + VARIANTS)

# The weight of a pair's difference, by how much of the luck cancels in it.
VARIANT_CONTRAST, REVEAL_CONTRAST, DISCARD_CONTRAST, OTHER_CONTRAST = 30.0, 10.0, 5.0, 1.5

_BRANCHED = -1


class Alternative(NamedTuple):
    pair: int
    variant: int  # the same builds with another discard; or `_BRANCHED`, if played out on a copy


class Decision(NamedTuple):
    seat: int
    stop: int
    earned: Value
    expected: Value
    first: int  # its alternatives, as a range of the round's
    end: int


def play_round(
    network: Network,
    work: Workspace,
    samples: Samples,
    stocks: NDArray[np.int64],
    decks: int,
    teams: bool,
    seed: int,
) -> None:
    np.random.seed(seed)
    game = engine.deal(engine.shuffled_deck(decks), stocks, teams)
    forgetful = np.random.random() < FORGETFULNESS
    practice = Practice(network, work, forgetful, game, np.zeros((len(stocks), 2)))
    decisions: list[Decision] = []
    alternatives: list[Alternative] = []
    latest = np.full(len(stocks), -1)
    choices = weigh_options(practice, WIDE_MARGIN)
    while not game[FACTS, WINNERS] and len(decisions) < MAX_STOPS:
        seat, best = game[FACTS, TURN], choices.options[0]
        if best.log_odds < CERTAIN:
            first = len(alternatives)
            for alternative in _alternatives(practice, samples, choices):
                alternatives.append(alternative)
            so_far, hoped = earned(practice, seat), expected(choices)
            decisions.append(Decision(seat, best.stop, so_far, hoped, first, len(alternatives)))
        if latest[seat] >= 0:
            last = decisions[latest[seat]]
            for each in alternatives[last.first : last.end]:
                _judge_variant(practice, samples, last.stop, each, expected(choices))
        latest[seat] = len(decisions) - 1
        choices = play_best(practice, choices, WIDE_MARGIN)
    for seat in range(len(stocks)):
        _write_targets(practice, samples, decisions, alternatives, seat)


def _alternatives(practice: Practice, samples: Samples, choices: Choices) -> list[Alternative]:
    best, situation = choices.options[0], choices.situation
    found: list[Alternative] = []
    variants, others = _close_options(choices, True), _close_options(choices, False)
    if situation[TEAMS]:  # a partner may use the discard, so it takes a branch to judge
        if variants and (not others or np.random.random() < 0.5):
            others = variants
        variants = variants[:0]

    index, stop = best.node_index, best.stop
    if np.random.random() < BLIND_SHARE:
        index = np.random.randint(0, len(choices.tree[0]))
        stops = policy.stops_at(situation, choices.tree[0][index])
        stop = stops[np.random.randint(0, len(stops))]
    elif others:
        behind = (best.log_odds - others[0].log_odds) / standing(situation, 0)[2]
        if behind < CLOSE or np.random.random() < FAR_SHARE:
            index, stop = others[0].node_index, others[0].stop
    if stop != best.stop:
        pair = add_pair(samples, practice, situation, (best.stop, stop), _contrast(best.stop, stop))
        _set_target(samples, pair, ALTERNATIVE, _play_out(practice, choices, index, stop))
        found.append(Alternative(pair, _BRANCHED))

    stops = [variant.stop for variant in variants[:VARIANTS]]
    if not stops and not found:  # the stop's own value is worth learning all the same
        stops.append(best.stop)
    for stop in stops:
        pair = add_pair(samples, practice, situation, (best.stop, stop), VARIANT_CONTRAST)
        _set_target(samples, pair, ALTERNATIVE, Value(0.0, 0.0))
        found.append(Alternative(pair, stop))
    return found


def _contrast(stop: int, other: int) -> float:
    if stop & REVEALS != other & REVEALS:
        return OTHER_CONTRAST
    return REVEAL_CONTRAST if stop & REVEALS else DISCARD_CONTRAST


def _close_options(choices: Choices, same_builds: bool) -> list[Option]:
    """The options other than the best, in an order drawn by softmax."""
    best, spread = choices.options[0], TEMPERATURE * standing(choices.situation, 0)[2]
    others = [
        option
        for option in choices.options[1:]
        if (option.node_index == best.node_index) == same_builds
    ]
    scores = np.empty(len(others))
    for rank, other in enumerate(others):
        scores[rank] = other.log_odds - spread * np.log(np.random.exponential(1.0))
    drawn = others[:0]
    for _ in range(min(VARIANTS, len(others))):
        drawn.append(others[scores.argmax()])
        scores[scores.argmax()] = -np.inf
    return drawn


def _play_out(practice: Practice, choices: Choices, index: int, stop: int) -> Value:
    """What a stop would have been worth, judged at the seat's next decision."""
    seat = practice.game[FACTS, TURN]
    before, practice = earned(practice, seat), branch(practice)
    policy.play_line(practice.game, choices.situation, choices.tree, index, stop)
    if not practice.game[FACTS, WINNERS]:
        choices = weigh_options(practice, NARROW_MARGIN)
    while not practice.game[FACTS, WINNERS]:
        if practice.game[FACTS, TURN] == seat:
            return _backed_up(expected(choices), before, earned(practice, seat), stop)
        choices = play_best(practice, choices, NARROW_MARGIN)
    return _backed_up(result(practice.game, seat), before, earned(practice, seat), stop)


def _judge_variant(
    practice: Practice, samples: Samples, played: int, alternative: Alternative, actual: Value
) -> None:
    """How much better the other discard would be now, had the rivals played just the same."""
    variant = alternative.variant
    if variant != played and variant != _BRANCHED:
        practice = branch(practice)
        card, slot = discarded_card(variant), discard_pile(variant)
        engine.discard_instead(practice.game, discard_pile(played), card, slot)
        other = expected(weigh_options(practice, NARROW_MARGIN))
        gain = Value(DISCOUNT * (other.lead - actual.lead), other.chance - actual.chance)
        _set_target(samples, alternative.pair, ALTERNATIVE, gain)


def _backed_up(later: Value, before: Value, after: Value, stop: int) -> Value:
    """The value of a stop, from that of the next decision and what was earned on the way."""
    discount = 1.0 if stop & REVEALS else DISCOUNT
    lead = after.lead - before.lead - (stop & STOCK_PLAYED != 0) + discount * later.lead
    return Value(lead, later.chance + after.chance - before.chance)


def _write_targets(
    practice: Practice,
    samples: Samples,
    decisions: list[Decision],
    alternatives: list[Alternative],
    seat: int,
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
        for pair, variant in alternatives[decision.first : decision.end]:
            known = one_step if variant == _BRANCHED else Value(0.0, 0.0)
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
