"""Weng and Lin's Bayesian Bradley-Terry model, from openskill, set to the scale of the levels."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from openskill.models import BradleyTerryFull

_POINTS = 400 / math.log(10)
"""For each unit of log-odds, as in Elo's scale."""


class Estimate(NamedTuple):
    value: float
    deviation: float = 0


def chance(own: Estimate, opponent: Estimate, skill: float = 1) -> float:
    """`skill` is how much a gap in ratings tells: less than 1 where luck weighs more.

    openskill predicts with a normal curve, but updates with this one, to which levels are fitted.
    """
    spread = math.hypot(_POINTS / skill, own.deviation, opponent.deviation)
    return 1 / (1 + math.exp((opponent.value - own.value) / spread))


def side(members: Iterable[Estimate]) -> Estimate:
    values, deviations = zip(*members, strict=True)
    return Estimate(sum(values), math.hypot(*deviations))


def field(sides: Sequence[Estimate], skill: float) -> Estimate:
    """One opponent who wins as often as all these together."""
    odds = [math.exp(each.value * skill / _POINTS) for each in sides]
    total = sum(odds)
    doubts = (each.deviation * part / total for each, part in zip(sides, odds, strict=True))
    return Estimate(math.log(total) * _POINTS / skill, math.hypot(*doubts))


def updated(
    own: Sequence[Estimate], opponent: Estimate, won: bool, skill: float, drift: float
) -> Estimate:
    """The first of the side `own`, after one round. A side is as strong as its sum."""
    model = _model(skill, drift)
    sides = [[model.rating(*each) for each in own], [model.rating(*opponent)]]
    after = model.rate(sides, ranks=[0, 1] if won else [1, 0])[0][0]
    return Estimate(after.mu, after.sigma)


@cache
def _model(skill: float, drift: float) -> BradleyTerryFull:
    # The usual gamma slows the growth of certainty, which suits ranks among many, not a duel.
    return BradleyTerryFull(beta=_POINTS / skill / math.sqrt(2), tau=drift, gamma=lambda *_: 1.0)
