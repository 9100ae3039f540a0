"""From stock counts and the network's outputs to the chance of winning.

The counts alone give a first guess: a race, in which the noise grows with the square root of the
distance left. The network adds what the position is worth, measured in stock cards.
"""

from math import exp, log, sqrt

from ai.skipbo.situation import SIDES, Situation, side_count

PACE = 2.2
"""Log-odds for each unit of difference between the roots of two stock counts."""

CERTAIN = 30.0
"""The log-odds of a round that is won."""


def standing(situation: Situation, played: int) -> tuple[float, float, float]:
    """After `played` more stock cards: the log-odds of an even race, what the counts add to them,
    and what one card's advantage adds. The network's `sharpness` scales the last two."""
    rivals = situation[SIDES] - 1
    crowd = 0.0
    for side in range(1, rivals + 1):
        crowd += exp(-PACE * sqrt(side_count(situation, side)))
    theirs = -log(crowd / rivals) / PACE
    mine = sqrt(side_count(situation, 0) - played)
    return -log(rivals), PACE * (theirs - mine), PACE / (theirs + mine)
