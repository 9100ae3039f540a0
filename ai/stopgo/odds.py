"""Asks the network what a turn is worth."""

import math
from collections.abc import Sequence

import numpy as np

from ai.stopgo import network
from ai.stopgo.bits import NUMBERS, extras_in, size
from ai.stopgo.inputs import ROW, Outlook, write_row
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn

CERTAIN = 20.0
"""The log-odds that stand for a round already won."""
_DUEL_TRUST, _CROWD_TRUST = 0.7, 0.9
"""The weight of each seat's own odds, which tell partly the same. Fitted to experts' results."""


def outlook_after(position: Position, turn: Turn) -> Outlook:
    seat, passed = position.seat, not turn.spent and not position.laid
    stopped, counts = list(position.stopped), list(position.hand_counts)
    stopped[seat] += turn.stops
    counts[seat] -= size(turn.spent)
    return Outlook(
        seat=seat,
        mover=seat,
        hand=position.hand - turn.spent,
        need=position.need + (turn.spent & NUMBERS),
        stopped=stopped,
        hand_counts=counts,
        draw_count=position.draw_count,
        penalty=passed and position.draw_count > 0,
        silent=position.silent + 1 if passed and not position.draw_count else 0,
        must_lay=position.must_lay,
        always_lay=position.always_lay,
        unseen_extras=extras_in(position.unseen),
    )


def seen_by(seat: int, hand: int, movers: Outlook) -> Outlook:
    """The mover's outlook, from a seat that holds this hand."""
    if seat == movers.seat:
        return movers
    unseen = movers.unseen_extras + extras_in(movers.hand) - extras_in(hand)
    return movers._replace(seat=seat, hand=hand, unseen_extras=unseen)


def log_odds(outlooks: Sequence[Outlook]) -> list[float]:
    """Of winning, for outlooks at tables of one size."""
    rows = [[0] * ROW for _ in outlooks]
    for row, outlook in zip(rows, outlooks, strict=True):
        write_row(row, outlook)
    weights = network.shipped(len(outlooks[0].hand_counts) == 2, outlooks[0].always_lay)
    found: list[float] = network.forward(weights, np.array(rows)).log_odds.tolist()
    return found


def worth(position: Position, options: Sequence[Turn]) -> dict[Turn, float]:
    """The mover's log-odds of winning after each turn."""
    return joint_worth([(position, options)])[0]


def joint_worth(asked: Sequence[tuple[Position, Sequence[Turn]]]) -> list[dict[Turn, float]]:
    """The same for several positions at one table, in one call of the network."""
    outlooks = [outlook_after(position, turn) for position, options in asked for turn in options]
    found = zip(outlooks, log_odds(outlooks) if outlooks else (), strict=True)
    return [
        {
            turn: _at_the_end(outlook) if turn.ends_round(position) else estimate
            for turn, (outlook, estimate) in zip(options, found, strict=False)
        }
        for position, options in asked
    ]


def best(position: Position, options: Sequence[Turn]) -> Turn:
    if len(options) == 1:
        return options[0]
    return max(options, key=worth(position, options).__getitem__)


def _at_the_end(outlook: Outlook) -> float:
    counts = outlook.hand_counts
    if counts[outlook.seat] > min(counts):
        return -CERTAIN
    others = counts.count(min(counts)) - 1
    return -math.log(others) if others else CERTAIN


def as_an_onlooker(cases: Sequence[tuple[Outlook, Sequence[int]]]) -> list[list[float]]:
    """Each seat's chance, from the mover's outlook and every hand. The network reckons with
    careless rivals, so each seat's own odds are too high; set against each other, they are not."""
    seen = [seen_by(*each, outlook) for outlook, hands in cases for each in enumerate(hands)]
    if not seen:
        return []
    seats = len(cases[0][1])
    trust = _DUEL_TRUST if seats == 2 else _CROWD_TRUST
    weights = np.exp(trust * np.reshape(log_odds(seen), (-1, seats)))
    shares: list[list[float]] = (weights / weights.sum(axis=1, keepdims=True)).tolist()
    return shares
