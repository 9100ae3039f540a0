"""The operating system's window, reached in whichever of pygame's two ways suits the system."""

import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from assets import asset
from game.rules.errors import Refusal
from game.rules.phrase import Phrase

TITLE = "Twelves"
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_MEASURED_IN_POINTS = ("cocoa", "wayland")


def connect() -> None:
    """Reach the display, or raise a Refusal."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "twelves")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method shows no candidates
    no_display = Refusal(Phrase("There is no display to open a window on"))
    try:
        pygame.display.init()
    except pygame.error:
        raise no_display from None
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise no_display
    if driver == "x11":
        # Without a GPU, SDL's accelerated path is four times slower and 100 MB larger.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    sys.setswitchinterval(0.001)  # background threads must not hold up a frame


def alert(message: str) -> None:
    """The system's own message box, for when ours cannot be shown."""
    with suppress(pygame.error):
        pygame.display.message_box(TITLE, message, "error")


class Screen:
    """Only `pygame.Window` is sharp where a point is not a pixel; only the display module can
    send just the areas that changed, which is several times faster."""

    def __init__(self, place: Rect) -> None:
        self._whole_frames = pygame.display.get_driver() in _MEASURED_IN_POINTS
        self.has_position = pygame.display.get_driver() != "wayland"
        """Wayland places windows itself, and does not say where."""
        icon = pygame.image.load(asset("icon-64.png"))
        if self._whole_frames:
            self.native = pygame.Window(
                TITLE, place.size, place.topleft, resizable=True, allow_high_dpi=True
            )
            self.native.set_icon(icon)
            self.native.get_surface()
        else:
            os.environ["SDL_VIDEO_WINDOW_POS"] = f"{place.x},{place.y}"
            pygame.display.set_caption(TITLE)
            pygame.display.set_icon(icon)  # first, or pygame loads its own
            pygame.display.set_mode(place.size, pygame.RESIZABLE)
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self.native = pygame.Window.from_display_module()

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point."""
        return self.surface.width / self.native.size[0]

    @property
    def place(self) -> Rect:
        return Rect(self.native.position if self.has_position else (0, 0), self.native.size)

    def move_to(self, place: Rect) -> None:
        if self.native.size != place.size:
            self.native.size = place.size
        if self.has_position and self.native.position != place.topleft:
            self.native.position = place.topleft

    def show(self, areas: Sequence[Rect]) -> None:
        if self._whole_frames:
            self.native.flip()
        else:
            pygame.display.update(areas)
