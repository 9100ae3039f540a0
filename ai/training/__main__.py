"""`python -m ai.training FOLDER`: train the Skip-Bo networks. Run it again to resume."""

import argparse
import io
from functools import partial
from pathlib import Path

from ai.skipbo import network
from ai.training.course import COURSE
from ai.training.run import train
from ai.training.trainer import Loops


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the checkpoints (about 330 MB)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("assets", "weights", network.WEIGHTS_FILE),
        help="default: %(default)s",
    )
    args = parser.parse_args()
    if args.seed < 0:
        parser.error("the seed cannot be negative")
    if not args.output.parent.is_dir():
        parser.error(f"there is no folder {args.output.parent} for the output")
    try:
        from ai.training import compiled
    except ModuleNotFoundError as error:
        parser.error(f"{error}; run this through `uv run --group train`")

    loops = Loops(compiled.play_round, compiled.add_gradient, compiled.adam_step)
    weights = io.BytesIO()
    network.save(train(COURSE, args.seed, args.folder, loops, partial(print, flush=True)), weights)
    args.output.write_bytes(weights.getvalue())


if __name__ == "__main__":
    main()
