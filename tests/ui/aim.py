"""Prints `x1 y1 x2 y2`, the drag that makes a move: python -m tests.ui.aim RECORD MOVE W H."""

import os
import sys
import tempfile
from pathlib import Path


def main(record, move, width, height):
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from game.storage.records import open_match
    from tests.ui.robot import Robot

    with tempfile.TemporaryDirectory() as home:
        robot = Robot(Path(home), (int(width), int(height)))
        robot.sit_down(open_match(Path(record)))
        _, sprite, target = robot.laid_by(move)
        start, end = robot.path(sprite, target)
        print(*start, *end)
        robot.app.store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
