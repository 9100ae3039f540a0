"""A contact sheet of the portraits in every mood: `portraits FILE [SIZE [FACE...]]`.

A face may be dressed, as in frog+crown+round.
"""

import os
import sys

import pygame

from game.ui.kit.art.portraits import medallion
from game.ui.kit.characters import FACES
from game.ui.kit.faces import MOODS


def main(file, size="160", *faces):
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    faces, side = faces or FACES, int(size)
    step = side + side // 12
    sheet = pygame.Surface((step * len(faces), step * len(MOODS)))
    sheet.fill("#14544a")
    for column, face in enumerate(faces):
        for row, mood in enumerate(MOODS):
            sheet.blit(medallion(face, mood, side), (column * step, row * step))
    pygame.image.save(sheet, file)


if __name__ == "__main__":
    main(*sys.argv[1:])
