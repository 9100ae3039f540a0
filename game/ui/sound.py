"""Sound effects. Without an audio device there is silence."""

import time

import pygame

from assets import asset
from game.storage.settings import Settings

_MIN_GAP = 0.055
_CLOSE_AFTER = 20.0


class Sounds:
    """The device is closed after a long silence, as an open mixer is never idle."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._last_played: dict[str, float] = {}
        self._available = True

    def play(self, name: str) -> None:
        now = time.monotonic()
        if self._settings.muted or not self._settings.volume or not self._available:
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
            self._available = False

    def rest(self) -> None:
        if self._loaded and time.monotonic() - max(self._last_played.values()) > _CLOSE_AFTER:
            self._loaded.clear()
            pygame.mixer.quit()
