"""Renders every scene, across themes, languages and sizes, into contact sheets.

uv run python -m tests.tools.screenshots FOLDER [--only PATTERN] [--look NAME]
"""

import argparse
import fnmatch
import tempfile
from pathlib import Path

import pygame

from game.ui.kit.art import lettering
from tests.ui.gallery import RememberingComputer, give_everybody
from tests.ui.robot import Robot
from tests.ui.scenes import SCENES

LOOKS = {
    "felt-en-1920": ((1920, 1080), {}),
    "felt-en-1024": ((1024, 600), {}),
    "light-de-1280": ((1280, 960), {"theme": "light", "language": "de", "card_back": "wine"}),
    "contrast-de-large-1024": (
        (1024, 600),
        {"theme": "contrast", "language": "de", "large_text": True, "card_back": "lattice"},
    ),
    "felt-de-largest-1280": ((1280, 720), {"language": "de", "text_size": 200}),
    "felt-de-3840": ((3840, 2160), {"language": "de", "card_back": "sunrise"}),
}
COLUMNS, ROWS, CELL = 2, 3, 960


def render(scene, size, settings):
    with tempfile.TemporaryDirectory() as home:
        settings = dict(settings)
        text_size = settings.pop("text_size", 0)
        robot = Robot(Path(home), size, RememberingComputer(), **settings)
        SCENES[scene](robot)
        if text_size:
            give_everybody(robot, text_size=text_size)
            robot.app._looked_at = None  # as if it had just been opened
            robot.wait(1, 0.25)
        robot.app.store.close()
        return robot.picture()


def contact_sheet(pictures):
    height = round(CELL * pictures[0][1].height / pictures[0][1].width) + 6
    sheet = pygame.Surface((COLUMNS * (CELL + 6), -(-len(pictures) // COLUMNS) * height))
    for index, (name, picture) in enumerate(pictures):
        corner = index % COLUMNS * (CELL + 6), index // COLUMNS * height
        sheet.blit(pygame.transform.smoothscale(picture, (CELL, height - 6)), corner)
        tag = lettering.font(11, True).render(name, True, "white", "black")
        sheet.blit(tag, (corner[0], corner[1] + height - 20))
    return sheet


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", default=["*"], help="scene names, with wildcards")
    parser.add_argument("--look", nargs="+", choices=LOOKS, default=list(LOOKS))
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    scenes = [s for s in SCENES if any(fnmatch.fnmatch(s, pattern) for pattern in args.only)]
    for look in args.look:
        for number, start in enumerate(range(0, len(scenes), COLUMNS * ROWS), 1):
            pictures = [(s, render(s, *LOOKS[look])) for s in scenes[start:][: COLUMNS * ROWS]]
            for scene, picture in pictures:
                pygame.image.save(picture, args.folder / f"{look}-{scene}.jpg")
            pygame.image.save(contact_sheet(pictures), args.folder / f"sheet-{look}-{number}.png")


if __name__ == "__main__":
    main()
