"""Sound effects. Without an audio device there is silence, until there is one again."""

import time
from contextlib import suppress

import pygame

from assets import asset
from game.storage.settings import Settings

_MIN_GAP = 0.055
_CLOSE_AFTER = 20.0
_FIRST_RETRY, _SLOWEST_RETRY = 2.0, 20.0
"""Looking for a device that is not there can cost a frame, so it is done ever more rarely."""


class Sounds:
    """The device is closed after a long silence, as an open mixer is never idle."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._last_played: dict[str, float] = {}
        self._silent_until = 0.0
        self._retry = _FIRST_RETRY

    def play(self, name: str) -> None:
        now = time.monotonic()
        if self._settings.muted or not self._settings.volume or now < self._silent_until:
            return
        if now - self._last_played.get(name, 0) < _MIN_GAP:
            return
        self._last_played[name] = now
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(44100, channels=1, buffer=1024)
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(asset(f"sounds/{name}.wav"))
            self._loaded[name].set_volume((self._settings.volume / 100) ** 1.5)
            self._loaded[name].play()
        except (pygame.error, NotImplementedError):
            self.close()
            self._silent_until = now + self._retry
            self._retry = min(2 * self._retry, _SLOWEST_RETRY)
        else:
            self._retry = _FIRST_RETRY

    def rest(self) -> None:
        if self._loaded and time.monotonic() - max(self._last_played.values()) > _CLOSE_AFTER:
            self.close()

    def close(self) -> None:
        """The next sound opens whichever device the system then prefers."""
        self._loaded.clear()
        with suppress(NotImplementedError):  # pygame without its mixer
            pygame.mixer.quit()
