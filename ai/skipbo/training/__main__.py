"""`python -m ai.skipbo.training FOLDER`: train the Skip-Bo networks. Run it again to resume."""

import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path

from ai.skipbo import network
from ai.skipbo.training.run import train
from ai.skipbo.training.stages import FIRST_STAGES, FURTHER_STAGES
from ai.skipbo.training.trainer import Loops


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.skipbo.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoints (about 20 MB)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--jobs", type=int, default=2, help="threads; default: %(default)s")
    parser.add_argument("--start", type=Path, help="weights to train further; default: none")
    parser.add_argument("--rounds", type=int, help="of each network, for a trial")
    shipped = Path("assets", "weights", network.WEIGHTS_FILE)
    parser.add_argument("--output", type=Path, default=shipped, help="default: %(default)s")
    args = parser.parse_args()
    if args.seed < 0:
        parser.error("the seed cannot be negative")
    if args.jobs < 1 or (args.rounds is not None and args.rounds < 1):
        parser.error("--jobs and --rounds must be at least 1")
    if not args.output.parent.is_dir():
        parser.error(f"there is no folder {args.output.parent} for the output")
    stages, starts = FIRST_STAGES, {}
    if args.start:
        stages = FURTHER_STAGES
        try:
            starts = {stage.name: network.load(stage.name, args.start) for stage in stages}
        except (OSError, KeyError, ValueError) as error:
            parser.error(f"cannot read weights from {args.start}: {error}")
    if args.rounds is not None:
        stages = tuple(replace(stage, rounds=args.rounds) for stage in stages)
    from ai.skipbo.training import compiled  # slow, so only once the arguments are known to be good

    loops = Loops(compiled.play_round, compiled.add_gradient, compiled.adam_step, args.jobs)
    networks = train(stages, starts, args.seed, args.folder, loops, partial(print, flush=True))
    with args.output.open("wb") as file:
        network.save(networks, file)


if __name__ == "__main__":
    main()
