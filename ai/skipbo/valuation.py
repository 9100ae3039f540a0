"""What a stop is worth to a player: the network's chance, and a wish to keep the table moving."""

import numpy as np

from ai.skipbo import network, race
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
    liking = SHEDDING * situation[STALLED] * race.standing(situation, 0)[2]

    def judge(nodes: list[int]) -> Worth:
        worth = _log_odds(races or [Race(1.0, situation)], nodes)
        if liking:
            worth += liking * cards_shed(situation, np.array(nodes)) * (worth < race.CERTAIN)
        return worth

    return judge


def _log_odds(races: list[Race], nodes: list[int]) -> Worth:
    each = [network.log_odds(situation, nodes) for _, situation in races]
    if len(races) == 1:
        return each[0]
    shares = np.array([share for share, _ in races])[:, None]
    won, lost = ((shares / (1 + np.exp(sign * np.array(each)))).sum(axis=0) for sign in (-1, 1))
    mixed: Worth = np.log(won / lost)
    return mixed
