"""Guesses what the solver would say of a two-player ending, in microseconds.

A logistic model, fitted to solved endings by `python -m ai.stopgo.fit_forecast`.
"""

import math
from functools import lru_cache
from itertools import groupby

from ai.stopgo.bits import (
    GUARDS,
    LANES,
    PLUS_SHIFT,
    STOP_SHIFT,
    STOPS,
    colours_in,
    each_bit,
)
from game.rules.stopgo.model import TOP

_BY_NUMBER = (1.07, 0.77, 0.66, 0.56, 0.46, 0.39, 0.31, 0.23, 0.21, 0.2, 0.18, 0.25)
COLOUR_WEIGHTS = (*_BY_NUMBER, -0.43, 0.57, 0.14, -0.11)
HAND_WEIGHTS = (-0.58, 1.39, -0.47, -3.39, 0.89)


def colour_features(mine: int, to_lay: int) -> list[int]:
    """Of one colour, from its cards still to be laid and those of them that are the mover's."""
    owners = [1 if mine & card else -1 for card in each_bit(to_lay)]
    runs = [len(list(run)) for _, run in groupby(owners)]
    by_number = [0] * (TOP - len(owners)) + owners
    if not owners:
        return [*by_number, 0, 0, 0, 0]
    front, top = owners[0], owners[-1]
    return [*by_number, front, front * runs[0], top * len(runs), top * len(owners)]


def hand_features(me: int, you: int) -> list[int]:
    tops = GUARDS >> 1
    return [
        1,
        ((me & STOPS) - (you & STOPS)) >> STOP_SHIFT,
        (me >> PLUS_SHIFT) - (you >> PLUS_SHIFT),
        (not you & tops) - (not me & tops),
        colours_in(me) - colours_in(you),
    ]


@lru_cache(maxsize=2**15)
def _colour_score(mine: int, to_lay: int) -> float:
    return sum(w * f for w, f in zip(COLOUR_WEIGHTS, colour_features(mine, to_lay), strict=True))


def chance(me: int, you: int, need: int) -> float:
    """That `me`, beginning a turn, wins against `you` with best play."""
    to_lay = GUARDS - need
    score = sum(w * f for w, f in zip(HAND_WEIGHTS, hand_features(me, you), strict=True))
    for lane in LANES:
        score += _colour_score(me & lane, to_lay & lane)
    return 1 / (1 + math.exp(-score))
