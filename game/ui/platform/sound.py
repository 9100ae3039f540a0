"""Sound effects. Without an audio device there is silence, until there is one again."""

import random
import time
from contextlib import suppress

import pygame

from assets import asset
from game.storage.settings import Settings

TAKES = {"deal": 4, "flip": 3, "discard": 4, "stock": 3, "turn": 3}
"""What is heard often comes in several takes, and never in the same one twice running."""
SCALES = {"build": 12, "count": 8}
"""These climb, by so many steps."""

_CHANNELS = 16
_MIN_GAP = 0.055
_CLOSE_AFTER = 20.0
_FIRST_RETRY, _SLOWEST_RETRY = 2.0, 20.0
"""Looking for a device that is not there can cost a frame, so it is done ever more rarely."""


def file_name(name: str, index: int) -> str:
    return f"sounds/{name}-{index + 1}.wav" if name in TAKES | SCALES else f"sounds/{name}.wav"


class Sounds:
    """The device is closed after a long silence, as an open mixer is never idle."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._last_played: dict[str, float] = {}
        self._takes: dict[str, int] = {}
        self._silent_until = 0.0
        self._retry = _FIRST_RETRY

    def play(self, name: str, step: int = 0) -> None:
        now = time.monotonic()
        if self._settings.muted or not self._settings.volume or now < self._silent_until:
            return
        if now - self._last_played.get(name, 0) < _MIN_GAP:
            return
        self._last_played[name] = now
        file = file_name(name, self._choose(name, step))
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(44100, channels=1, buffer=1024)
                pygame.mixer.set_num_channels(_CHANNELS)
            if file not in self._loaded:
                self._loaded[file] = pygame.mixer.Sound(asset(file))
            self._loaded[file].set_volume((self._settings.volume / 100) ** 1.5)
            self._loaded[file].play()
        except (pygame.error, NotImplementedError):
            self.close()
            self._silent_until = now + self._retry
            self._retry = min(2 * self._retry, _SLOWEST_RETRY)
        else:
            self._retry = _FIRST_RETRY

    def _choose(self, name: str, step: int) -> int:
        if steps := SCALES.get(name):
            # Past the top it goes round the highest three notes.
            return step if step < steps else steps - 3 + (step - steps) % 3
        others = [take for take in range(TAKES.get(name, 1)) if take != self._takes.get(name)]
        self._takes[name] = random.choice(others or [0])
        return self._takes[name]

    def rest(self) -> None:
        if self._loaded and time.monotonic() - max(self._last_played.values()) > _CLOSE_AFTER:
            self.close()

    def close(self) -> None:
        """The next sound opens whichever device the system then prefers."""
        self._loaded.clear()
        with suppress(NotImplementedError):  # pygame without its mixer
            pygame.mixer.quit()
