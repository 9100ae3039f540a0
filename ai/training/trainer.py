"""One stage of training: play some rounds, learn from the latest samples, and again."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ai.skipbo.network import Floats
from ai.training import evaluator, learner, samples, selfplay
from ai.training.course import Stage

LESSON = 20
"""Rounds played between two spells of learning."""

CAPACITY = 150_000
BATCH = 256
REUSE = 3  # how often a sample is learned from, on average
WARM_UP = 5  # lessons
FINAL_RATE = 0.05  # of the stage's rate
AVERAGED_SHARE = 0.03
"""The rounds are played, and the result is taken, with the weights averaged over about this share
of the lessons so far: the average is steadier, and so stronger, than the latest weights."""


class Loops(NamedTuple):
    """The hot functions, compiled or not."""

    play_round: Callable[..., None] = selfplay.play_round
    add_gradient: Callable[..., float] = learner.add_gradient
    adam_step: Callable[..., None] = learner.adam_step


class Trainer:
    def __init__(self, stage: Stage, seed: int, start: Floats | None, loops: Loops) -> None:
        self.stage = stage
        self.played = 0
        self._seed = (seed, *stage.name.encode())
        self._loops = loops
        if start is None:
            start = learner.random_weights(np.random.default_rng(self._seed))
        self.average = start.copy()
        self._weights = start.copy()
        self._gradient, self._mean, self._spread = np.zeros((3, len(start)), np.float32)
        self._samples = samples.new_samples(CAPACITY)
        self._works = evaluator.new_workspace(), evaluator.new_workspace()

    @property
    def finished(self) -> bool:
        return self.played >= self.stage.rounds

    def lesson(self) -> float:
        """Returns the mean squared error of the pairs' differences."""
        number = self.played // LESSON + 1
        random = np.random.default_rng((*self._seed, number))
        fresh = self._play(min(LESSON, self.stage.rounds - self.played), random)
        remaining = max(FINAL_RATE, 1 - self.played / self.stage.rounds)
        rate = self.stage.rate * min(1, number / WARM_UP) * remaining
        errors = [self._learn(rate, random) for _ in range(1 + fresh * REUSE // BATCH)]
        self.average += (self._weights - self.average) / np.float32(1 + AVERAGED_SHARE * number)
        return sum(errors) / len(errors)

    def _play(self, rounds: int, random: np.random.Generator) -> int:
        network, before = learner.network_in(self.average), int(self._samples.written[0])
        for _ in range(rounds):
            stocks, seed = self.stage.draw_stocks(random), int(random.integers(2**32))
            self._loops.play_round(
                network, self._works[0], self._samples, stocks, self.stage.teams, seed
            )
        self.played += rounds
        return int(self._samples.written[0]) - before

    def _learn(self, rate: float, random: np.random.Generator) -> float:
        batch = random.integers(min(self._samples.written[0], CAPACITY), size=BATCH)
        network, gradient = learner.network_in(self._weights), learner.network_in(self._gradient)
        error = self._loops.add_gradient(network, gradient, self._works, self._samples, batch)
        self._loops.adam_step(self._weights, self._gradient, self._mean, self._spread, rate)
        return error

    def _arrays(self) -> dict[str, np.ndarray]:
        optimiser = {"weights": self._weights, "mean": self._mean, "spread": self._spread}
        return {"average": self.average, **optimiser, **self._samples._asdict()}

    def save(self, path: Path) -> None:
        """Everything that the next lesson depends on, so that a resumed run ends the same."""
        partial = path.with_suffix(".partial")
        with partial.open("wb") as file:
            np.savez(file, allow_pickle=False, played=self.played, **self._arrays())
        partial.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as saved:
            self.played = int(saved["played"])
            for name, array in self._arrays().items():
                array[...] = saved[name]
