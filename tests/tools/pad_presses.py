"""How many presses of a controller a move takes: python -m tests.tools.pad_presses ROUNDS"""

import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from ai.registry import make_bot
from tests.ui.robot import Robot, new_match
from tests.ui.virtual_pads import VirtualPad, hub_for


def _kind(game, move):
    if game == "skipbo":
        return "to the middle" if move.is_build else "discard"
    return "with a +" if move.with_plus else move.kind


def main(rounds):
    counts = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        robot = Robot(Path(home), speed="instant", reduced_motion=True)
        with hub_for(robot) as hub:
            pad = VirtualPad(hub)
            pad.press("down")
            for game, options in (("skipbo", {"stock": 10}), ("stopgo", {})):
                for deal in range(1, rounds + 1):
                    robot.deal(new_match(game, deal=deal, **options))
                    for move, presses in pad.play_round(make_bot(game, "casual", deal).choose):
                        counts[game].append(presses)
                        counts[f"{game}, {_kind(game, move)}"].append(presses)
                    robot.app.go_home()
        robot.app.store.close()
    for name, each in sorted(counts.items()):
        print(
            f"{name}: {len(each)} moves, median {median(each):g}, mean {mean(each):.2f}, "
            f"most {max(each)}, {mean(n <= 3 for n in each):.0%} within three"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]))
