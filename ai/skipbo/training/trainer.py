"""One stage of training: play some rounds, learn from them, and again."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ai.learning import checkpoint
from ai.skipbo.network import Floats, rounded
from ai.skipbo.training import evaluator, learner, samples, selfplay
from ai.skipbo.training.samples import Samples
from ai.skipbo.training.stages import Stage

GENERATION = 100
"""Rounds played between two spells of learning."""

BATCH = 256
WARM_UP = 5  # generations
AVERAGED_SHARE = 0.3
"""The rounds are played, and the result is taken, with the weights averaged over about this share
of the rounds so far. Most of the latest weights' error is noise, which a long average removes."""


class Loops(NamedTuple):
    """The hot functions, compiled or not."""

    play_round: Callable[..., None] = selfplay.play_round
    add_gradient: Callable[..., float] = learner.add_gradient
    adam_step: Callable[..., None] = learner.adam_step
    threads: int = 1  # that play rounds


def _aligned(values: Floats) -> Floats:
    """A copy that starts on a cache line, so that no load of a row straddles two."""
    room = np.empty(len(values) + 16, np.float32)
    copy = room[-room.ctypes.data % 64 // room.itemsize :][: len(values)]
    copy[:] = values
    return copy


class Trainer:
    def __init__(self, stage: Stage, seed: int, start: Floats | None, loops: Loops) -> None:
        self.stage = stage
        self.played = 0
        self._seed = (seed, *stage.name.encode())
        self._loops = loops
        if start is None:
            start = learner.random_weights(np.random.default_rng(self._seed))
        self.average = start.copy()
        self._weights, self._gradient = _aligned(start), _aligned(0 * start)
        self._mean, self._spread = np.zeros((2, len(start)), np.float32)
        self._layers = learner.new_layers(), learner.new_layers()

    @property
    def finished(self) -> bool:
        return self.played >= self.stage.rounds

    def generation(self) -> float:
        """Returns the mean squared error of the pairs' differences."""
        number = self.played // GENERATION + 1
        random = np.random.default_rng((*self._seed, number))
        fresh = self._play(min(GENERATION, self.stage.rounds - self.played), random)
        rate = self.stage.rate * min(1, number / WARM_UP)
        # Each pair once: drawing them by chance would weigh them unevenly, which is more noise.
        pairs = len(fresh.rows)
        batches = np.array_split(random.permutation(pairs), max(pairs // BATCH, 1))
        errors = [self._learn(rate, fresh, batch) for batch in batches]
        window = AVERAGED_SHARE * (self.stage.head_start + self.played) / GENERATION
        self.average += (self._weights - self.average) / np.float32(max(window, 1))
        return sum(errors) / len(errors)

    def _play(self, rounds: int, random: np.random.Generator) -> Samples:
        """Each round has its own seed and its place in the result, whichever thread plays it."""
        network = rounded(learner.network_in(self.average))
        set_ups = [
            (*self.stage.draw_set_up(random), self.stage.teams, int(random.integers(2**32)))
            for _ in range(rounds)
        ]

        def play(set_up: tuple[object, ...]) -> Samples:
            store = samples.new_samples(selfplay.MAX_PAIRS)
            self._loops.play_round(network, evaluator.new_workspace(), store, *set_up)
            return store

        with ThreadPoolExecutor(self._loops.threads) as pool:
            fresh = samples.joined(pool.map(play, set_ups))
        self.played += rounds
        return fresh

    def _learn(self, rate: float, fresh: Samples, batch: NDArray[np.int64]) -> float:
        network, gradient = learner.network_in(self._weights), learner.network_in(self._gradient)
        error = self._loops.add_gradient(network, gradient, self._layers, fresh, batch)
        self._loops.adam_step(self._weights, self._gradient, self._mean, self._spread, rate)
        return error

    def _arrays(self) -> dict[str, np.ndarray]:
        optimiser = {"weights": self._weights, "mean": self._mean, "spread": self._spread}
        return {"average": self.average, **optimiser}

    def save(self, path: Path) -> None:
        """Everything that the next generation depends on, so that a resumed run ends the same."""
        checkpoint.save(path, played=self.played, **self._arrays())

    def resume(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as saved:
            self.played = int(saved["played"])
            for name, array in self._arrays().items():
                array[...] = saved[name]
