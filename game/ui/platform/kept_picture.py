"""The home screen as it was left, which fills the window while the rest of Twelves loads."""

import struct
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.ui.platform import sdl
from game.ui.platform.screen import Screen

_HEADER = struct.Struct("<6i")
"""The window's place, and the picture's size in pixels."""


def keep(file: Path, place: Rect, picture: Surface) -> None:
    with suppress(OSError):  # the next start is only slower
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_HEADER.pack(*place, *picture.size) + pygame.image.tobytes(picture, "RGB"))


def open_with(file: Path) -> Screen | None:
    """A picture is shown once, so that none outlives a run that ends without keeping its own."""
    try:
        data = memoryview(file.read_bytes())
        file.unlink()
        *place, width, height = _HEADER.unpack_from(data)
        picture = pygame.image.frombuffer(data[_HEADER.size :], (width, height), "RGB")
    except (OSError, ValueError, struct.error):
        return None
    if not any(area.contains(place) for area in sdl.work_areas()):
        return None
    screen = Screen(Rect(place))
    screen.show([screen.surface.blit(picture)])
    return screen
