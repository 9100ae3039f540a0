"""Draws the application icon: `uv run python build/make_icon.py`."""

import os

import pygame

from assets import asset
from game.ui.games.skipbo.cards import number
from game.ui.kit.art import cards, shapes

SIZE = 1024


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))
    icon = shapes.svg(
        SIZE,
        SIZE,
        '<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x2="0" y2="1024">'
        '<stop offset="0" stop-color="#25a08c"/><stop offset="1" stop-color="#0d5049"/>'
        "</linearGradient></defs>"
        '<rect x="32" y="32" width="960" height="960" rx="210" fill="url(#g)"/>',
    )
    for face, angle, x in ((number(3), -13, 410), (number(12), 7, 590)):
        card = cards.turned(face, 520, cards.Style("felt"), angle)
        icon.blit(card, card.get_rect(center=(x, SIZE // 2)))
    for name, side in (("icon.png", 512), ("icon-64.png", 64)):
        pygame.image.save(pygame.transform.smoothscale(icon, (side, side)), asset(name))


if __name__ == "__main__":
    main()
