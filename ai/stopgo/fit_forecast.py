"""Fits the forecast to solved endings: `python -m ai.stopgo.fit_forecast`.

It prints weights to be pasted into `forecast.py`, and how they do on endings held out of the fit.
"""

import random

import numpy as np

from ai.stopgo import forecast
from ai.stopgo.bits import GUARDS, LANES, ONE_PLUS, ONE_STOP, STOP_SHIFT, STOPS, each_bit, size
from ai.stopgo.playout import play_out
from ai.stopgo.position import Position
from ai.stopgo.search import style
from ai.stopgo.solver import Ending
from ai.stopgo.tune import fresh_deal
from ai.stopgo.turns import turns
from ai.stopgo.weights import CASUAL, GREEDY, weights_for

ENDINGS = 8000
HELD_OUT = 1000


def _endings(rng: random.Random) -> list[tuple[int, int, int]]:
    """The hands and piles at the moment the draw pile runs out, between players of all kinds."""
    found: list[tuple[int, int, int]] = []

    def note(me: int, you: int, need: int) -> float:
        found.append((me, you, need))
        return 0.0

    styles = [style(weights) for weights in (weights_for(2), CASUAL, (GREEDY, GREEDY))]
    while len(found) < ENDINGS:
        play_out(*fresh_deal(2, rng), 0, 0, rng.choices(styles, (4, 1, 1), k=2), note)
    return found


def _solved(me: int, you: int, need: int) -> float:
    unseen = each_bit(you % ONE_STOP) + [ONE_STOP] * ((you & STOPS) >> STOP_SHIFT)
    unseen += [ONE_PLUS] * (you // ONE_PLUS)
    counts = (size(me), size(you))
    position = Position(0, me, need, (0, 0), 0, False, 0, counts, 0, tuple(unseen))
    return max(map(Ending(position).value, turns(position)))


def _features(me: int, you: int, need: int) -> list[int]:
    colours = [forecast.colour_features(me & lane, (GUARDS - need) & lane) for lane in LANES]
    return [*map(sum, zip(*colours, strict=True)), *forecast.hand_features(me, you)]


def main() -> None:
    endings = _endings(random.Random(0))
    features = np.array([_features(*ending) for ending in endings], dtype=float)
    results = np.array([_solved(*ending) for ending in endings])
    inputs, targets = features[HELD_OUT:], results[HELD_OUT:]
    weights = np.zeros(inputs.shape[1])
    for _ in range(15):  # Newton's method, with a little weight decay
        guess = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * guess * (1 - guess)) @ inputs + np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (targets - guess) - weights)
    rounded, split = tuple(weights.round(2).tolist()), len(forecast.COLOUR_WEIGHTS)
    print(f"COLOUR_WEIGHTS = {rounded[:split]}\nHAND_WEIGHTS = {rounded[split:]}")
    right = (features[:HELD_OUT] @ weights > 0) == results[:HELD_OUT]
    print(f"# Names the winner of {right.mean():.1%} of {HELD_OUT} held-out endings.")


if __name__ == "__main__":
    main()
