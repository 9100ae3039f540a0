"""Takes the networks through their stages, with a checkpoint for each."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from ai.skipbo.network import Floats, Network, rounded, unrounded
from ai.skipbo.training import learner
from ai.skipbo.training.stages import Stage
from ai.skipbo.training.trainer import Loops, Trainer

SAVE_EVERY = 10  # generations
INHERITED_SHARE = 0.5


def starting_weights(
    stage: Stage, given: dict[str, Floats], trained: dict[str, Floats]
) -> Floats | None:
    """The parent's; or the given ones, with a share of what the parent has just learned.

    That carries over because the given networks all descend from one.
    """
    if not stage.parent:
        return given.get(stage.name)
    if stage.name not in given:
        return trained[stage.parent]
    learned = trained[stage.parent] - given[stage.parent]
    return given[stage.name] + np.float32(INHERITED_SHARE) * learned


def train(
    stages: Sequence[Stage],
    starts: dict[str, Network],
    seed: int,
    folder: Path,
    loops: Loops,
    say: Callable[[str], None],
) -> dict[str, Network]:
    """Carries on from the checkpoints that `folder` holds for this seed."""
    folder.mkdir(parents=True, exist_ok=True)
    given = {name: learner.flattened(unrounded(network)) for name, network in starts.items()}
    trained: dict[str, Floats] = {}
    for stage in stages:
        trainer = Trainer(stage, seed, starting_weights(stage, given, trained), loops)
        checkpoint = folder / f"{stage.name}-seed{seed}.npz"
        if checkpoint.exists():
            trainer.resume(checkpoint)
        while not trainer.finished:
            began = time.process_time()
            errors = [trainer.generation() for _ in range(SAVE_EVERY) if not trainer.finished]
            trainer.save(checkpoint)
            say(
                f"{stage.name}: {trainer.played}/{stage.rounds} rounds,"
                f" error {sum(errors) / len(errors):.3f}, {time.process_time() - began:.0f} s"
            )
        trained[stage.name] = trainer.average
    return {name: rounded(learner.network_in(weights)) for name, weights in trained.items()}
