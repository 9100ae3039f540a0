"""Makes the README's pictures, and its animation of a turn.

uv run --group package python -m tests.tools.readme_pictures docs/pictures
"""

import sys
import tempfile
from itertools import groupby
from pathlib import Path

import pygame
from PIL import Image

from tests.tools.screenshots import render
from tests.ui.gallery import played
from tests.ui.robot import Robot

STILLS = {
    "menu-continue": "home",
    "journey": "journey",
    "skipbo-6": "skipbo",
    "stopgo-4-stop": "stopgo",
    "results-round": "podium",
    "review-mistake": "review",
}
FRAMES_A_SECOND = 20
POINTER = [(0, 0), (0, 26), (7, 20), (12, 30), (16, 28), (12, 18), (20, 18)]


def a_good_turn():
    """A match just before a run that reaches the stock, and that turn's moves."""
    match, index = played(moves=10_000), 0
    for seat, steps in groupby(match.round.steps, lambda step: step.seat):
        moves = [step.move for step in steps]
        if seat == 0 and index > 20 and 5 <= len(moves) <= 8 and any(m.from_stock for m in moves):
            while len(match.round.steps) > index:
                match.round.undo()
            match.round.undone.clear()
            return match, moves
        index += len(moves)
    raise LookupError("this deal has no such turn")


class Camera:
    def __init__(self, robot):
        self.robot, self.frames = robot, []
        self.pointer = pygame.Vector2(robot.screen.get_rect().center)

    def film(self, seconds, towards=None):
        start, count = self.pointer, round(seconds * FRAMES_A_SECOND)
        for step in range(1, count + 1):
            if towards:
                self.pointer = start.smoothstep(towards, step / count)
                self.robot.move_to((int(self.pointer.x), int(self.pointer.y)))
            self.robot.frame(1 / FRAMES_A_SECOND)
            picture, outline = self.robot.picture().copy(), [self.pointer + p for p in POINTER]
            pygame.draw.polygon(picture, "white", outline)
            pygame.draw.aalines(picture, "black", True, outline)
            self.frames.append(
                Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
            )


def animate(path):
    match, moves = a_good_turn()
    with tempfile.TemporaryDirectory() as home:
        robot = Robot(Path(home), (1024, 600))
        robot.sit_down(match)
        robot.settle()
        camera = Camera(robot)
        camera.film(0.8)
        for move in moves:
            _, sprite, target = robot.laid_by(move)
            start, end = robot.path(sprite, target)
            camera.film(0.35, start)
            robot.down(start)
            camera.film(0.4, end)
            robot.up(end)
            camera.film(0.45 if move.from_stock else 0.2)
        while not (robot.table.director.acting and robot.table.director.idle):
            camera.film(0.2)
        camera.film(1.6)
        robot.app.store.close()
    first, *rest = camera.frames
    first.save(
        path,
        save_all=True,
        append_images=rest,
        duration=1000 // FRAMES_A_SECOND,
        quality=55,
        kmax=0,
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for scene, name in STILLS.items():
        pygame.image.save(render(scene, (1280, 720), {}), folder / f"{name}.jpg")
    animate(folder / "turn.webp")
