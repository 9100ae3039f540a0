"""Rounds that the network plays against itself, and what each position in them proved worth."""

import math
from typing import NamedTuple

import numpy as np

from ai.odds import chance_of
from ai.stopgo.bits import NUMBERS, ONE_PLUS, ONE_STOP, ONES, STOPS, lowest, size
from ai.stopgo.inputs import COLOURS, FACT_STARTS, FACTS, ROW, STOPPERS
from ai.stopgo.network import LAST_WIDTH, WIDTH, Floats, Weights
from ai.stopgo.odds import CERTAIN
from ai.stopgo.training import engine
from ai.stopgo.training.engine import MAX_LAYS, MAX_STOPPINGS, Numbers, Table
from game.rules.stopgo.model import HAND_SIZE

MAX_TURNS = 500
"""No round is longer: at least every seventh turn lays or draws one of the 56 cards."""
TRACE = 0.8
"""How far a position's target rests on later play rather than on the next estimate."""
NOISE = 0.08
"""Noise on the log-odds of each turn, so that near-equal ones are all tried."""
EAGER, RELUCTANT, CARELESS = 0.08, 0.08, 0.08
"""Shares of seats that lay all they can, as little as they can, or with much more noise."""
FREE_PASSING = 0.25
FOUR_EXTRAS = 0.2
CROWDS = (3, 3, 4, 4, 4, 5, 6)
ONLOOKERS = 0.25
"""How often a seat other than the mover is learnt from too; the coach needs that."""


class Judge(NamedTuple):
    """The network, and room to work in."""

    weights: Weights
    by_pattern: Floats
    row: Numbers
    facts: Floats
    colours: Floats
    table: Floats
    last: Floats
    lays: Numbers
    stoppings: Numbers


class Choice(NamedTuple):
    spent: int
    stops: int
    appeal: float
    log_odds: float


def new_judge(weights: Weights, by_pattern: Floats) -> Judge:
    return Judge(
        weights,
        by_pattern,
        np.zeros(ROW, np.int64),
        np.zeros(2 * WIDTH, np.float32),
        np.zeros(WIDTH, np.float32),
        np.zeros(WIDTH, np.float32),
        np.zeros(LAST_WIDTH, np.float32),
        np.zeros(MAX_LAYS, np.int64),
        np.zeros(MAX_STOPPINGS, np.int64),
    )


def log_odds_of_row(judge: Judge) -> float:
    """`network.forward` for one row, as loops."""
    weights, row, zero = judge.weights, judge.row, np.float32(0)
    facts, colours, table, last = judge.facts, judge.colours, judge.table, judge.last
    for unit in range(len(facts)):
        facts[unit] = 0
    for fact in range(len(FACT_STARTS)):
        line = weights.facts[FACT_STARTS[fact] + row[FACTS + fact]]
        for unit in range(len(facts)):
            facts[unit] += line[unit]
    for unit in range(len(table)):
        colours[unit], table[unit] = 0, facts[WIDTH + unit]
    for colour in range(COLOURS):
        pattern, stopper = judge.by_pattern[row[colour]], weights.stoppers[row[STOPPERS + colour]]
        for unit in range(len(colours)):
            colours[unit] += max(pattern[unit] + stopper[unit] + facts[unit], zero)
    _add_layer(colours, weights.table, table)
    for unit in range(len(last)):
        last[unit] = weights.last_bias[unit]
    _add_layer(table, weights.last, last)
    total = zero
    for unit in range(len(last)):
        total += max(last[unit], zero) * weights.output[unit]
    return float(total)


def _add_layer(inputs: Floats, weights: Floats, outputs: Floats) -> None:
    for source in range(len(inputs)):
        if inputs[source] > 0:
            strength, line = inputs[source], weights[source]
            for unit in range(len(outputs)):
                outputs[unit] += strength * line[unit]


def _log_odds(judge: Judge, table: Table, spent: int, stops: int) -> float:
    if engine.ends_round(table, spent):
        share = engine.share_of_win(table, table.mover, spent)
        return CERTAIN if share == 1 else math.log(share / (1 - share)) if share else -CERTAIN
    table.stopped[table.mover] = stops
    engine.describe(judge.row, table, table.mover, spent)
    table.stopped[table.mover] = 0
    return log_odds_of_row(judge)


def choose(judge: Judge, table: Table, haste: float, noise: float) -> tuple[Choice, float]:
    """The turn of a seat that adds `haste` for each card laid, and the best log-odds on offer."""
    hand, has_to_lay = table.hands[table.mover], engine.has_to_lay(table)
    chosen, best = Choice(0, 0, -math.inf, 0.0), -math.inf
    # Last to first, so that an S is tried only alone, with a leading lay, or to go out.
    for index in range(engine.list_lays(table, judge.lays) - 1, -1, -1):
        lay = judge.lays[index]
        for stopping in range(engine.list_stoppings(table, lay, judge.stoppings)):
            stops = judge.stoppings[stopping]
            spent = lay + ONE_STOP * size(stops & table.need)
            if has_to_lay and not spent:
                continue
            if stops and lay and lay != chosen.spent & ~STOPS and lay != hand & ~STOPS:
                break
            log_odds = _log_odds(judge, table, spent, stops)
            appeal = log_odds + haste * size(spent) + noise * np.random.random()
            best = max(best, log_odds)
            if appeal > chosen.appeal:
                chosen = Choice(spent, stops, appeal, log_odds)
    return chosen, best


def deal(seats: int, extras: int, must_lay: bool, always_lay: bool = False) -> Table:
    cards, numbers = [ONE_STOP, ONE_PLUS] * extras, NUMBERS
    while numbers:
        cards.append(lowest(numbers))
        numbers -= lowest(numbers)
    draw = np.array(cards)
    np.random.shuffle(draw)
    left = len(draw) - HAND_SIZE * seats
    hands = draw[left:].reshape(seats, HAND_SIZE).sum(axis=1)
    hands[0] += draw[left - 1]
    counts = np.array([size(hand) for hand in hands])
    stopped, unlaid = np.zeros(seats, np.int64), extras * (ONE_STOP + ONE_PLUS)
    return Table(hands, counts, stopped, draw, must_lay, always_lay, 0, ONES, left - 1, 0, unlaid)


def play_round(judge: Judge, table: Table, rows: Numbers, targets: Floats) -> int:
    """Fills in positions and their targets. Returns how many."""
    seats = len(table.hands)
    kinds = np.random.random(seats)
    hastes = np.where(kinds < EAGER, 2.0, np.where(kinds < EAGER + RELUCTANT, -2.0, 0.0))
    noises = np.where(kinds > 1 - CARELESS, 20 * NOISE, NOISE)
    turns, count = [], 0
    while True:
        mover = table.mover
        chosen, best = choose(judge, table, hastes[mover], noises[mover])
        if engine.ends_round(table, chosen.spent):
            break
        table.stopped[mover] = chosen.stops
        table.hand_counts[mover] -= size(chosen.spent)
        engine.describe(rows[count], table, mover, chosen.spent)
        turns.append((mover, True, chance_of(chosen.log_odds), chance_of(best)))
        count += 1
        if np.random.random() < ONLOOKERS:
            onlooker = (mover + np.random.randint(1, seats)) % seats
            engine.describe(rows[count], table, onlooker, chosen.spent)
            turns.append((onlooker, False, 0.0, 0.0))
            count += 1
        table = engine.next_turn(table, chosen.spent)
    worth = [engine.share_of_win(table, seat, chosen.spent) for seat in range(seats)]
    worth[table.mover] = chance_of(best)
    for index in range(count - 1, -1, -1):
        seat, moved, played, offered = turns[index]
        targets[index] = worth[seat]
        if moved:  # a seat is not blamed for its own later mistakes
            worth[seat] = min(max(offered + TRACE * (worth[seat] - played), 0.0), 1.0)
    return count


def play_rounds(
    weights: Weights,
    by_pattern: Floats,
    duel: bool,
    always_lay: bool,
    rows: Numbers,
    targets: Floats,
    seed: int,
) -> tuple[int, int]:
    """Plays until the rows are nearly full. Returns the numbers of rounds and of rows."""
    np.random.seed(seed)
    judge, rounds, count = new_judge(weights, by_pattern), 0, 0
    while count + 2 * MAX_TURNS < len(rows):
        seats = 2 if duel else CROWDS[np.random.randint(len(CROWDS))]
        extras = 4 if np.random.random() < FOUR_EXTRAS else 2
        table = deal(seats, extras, always_lay or np.random.random() >= FREE_PASSING, always_lay)
        count += play_round(judge, table, rows[count:], targets[count:])
        rounds += 1
    return rounds, count
