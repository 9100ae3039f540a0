"""What a stop is worth to a player: the network's chance, and a wish to keep the table moving."""

from collections.abc import Sequence

import numpy as np

from ai.odds import chance_of
from ai.skipbo import certain, network, race
from ai.skipbo.node import cards_shed
from ai.skipbo.planner import Judge, Worth
from ai.skipbo.situation import STALLED, SUPPLY, Situation
from ai.skipbo.stakes import Race

SHEDDING = 1.0
"""Stock cards credited for each card built after a standstill, when the next would block the round.
Hoarding pays too well to give it up any earlier."""

LOW_SUPPLY = 6


def plenty_to_draw(situation: Situation) -> float:
    """From 0 with a dry deck to 1."""
    return min(int(situation[SUPPLY]) / LOW_SUPPLY, 1)


def judge_of(situation: Situation, races: list[Race] | None = None) -> Judge:
    def judge(nodes: list[int]) -> Worth:
        estimates = _log_odds(races or [Race(1.0, situation)], nodes)
        return _with_liking(situation, nodes, with_certainties(situation, nodes, estimates))

    return judge


def joint_judge(situations: Sequence[Situation], nodes: Sequence[list[int]]) -> list[Worth]:
    estimates = network.joint_log_odds(situations, nodes)
    return [
        _with_liking(situation, stops, with_certainties(situation, stops, worth))
        for situation, stops, worth in zip(situations, nodes, estimates, strict=True)
    ]


def with_certainties(situation: Situation, nodes: list[int], worth: Worth) -> Worth:
    """What open cards decide takes the estimate's place. Lost stops keep their order, since a
    person may overlook the win."""
    results = certain.settled(situation, nodes)
    if results is None:
        return worth
    settled = np.array(results)
    return np.where(settled > 0, race.CERTAIN, worth + 2 * race.CERTAIN * settled)


def chance_from(worth: float) -> float:
    """Exactly 0 or 1 for a certainty."""
    return float(worth > 0) if abs(worth) >= race.CERTAIN else chance_of(worth)


def _with_liking(situation: Situation, nodes: list[int], worth: Worth) -> Worth:
    if situation[STALLED]:
        liking = SHEDDING * race.standing(situation, 0)[2]
        worth += liking * cards_shed(situation, np.array(nodes)) * (worth < race.CERTAIN)
    return worth


def _log_odds(races: list[Race], nodes: list[int]) -> Worth:
    each = [network.log_odds(situation, nodes) for _, situation in races]
    if len(races) == 1:
        return each[0]
    shares = np.array([share for share, _ in races])[:, None]
    won, lost = ((shares / (1 + np.exp(sign * np.array(each)))).sum(axis=0) for sign in (-1, 1))
    mixed: Worth = np.log(won / lost)
    return mixed
