"""What a key press means, on any keyboard layout."""

import sys
import unicodedata

import pygame
from pygame import Event

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META

# A scancode names a key's place, by what an American keyboard has there.
_LETTERS = dict(enumerate("abcdefghijklmnopqrstuvwxyz", start=pygame.KSCAN_A))
_DIGITS = dict(enumerate("1234567890", start=pygame.KSCAN_1))


def in_latin(event: Event) -> Event:
    """The key as the Latin letter or the digit that is printed on it too.

    A Latin layout keeps its own letters, wherever they lie. The top row gives digits even where
    they need Shift, as on AZERTY.
    """
    place = getattr(event, "scancode", 0)
    char = chr(event.key) if event.key <= sys.maxunicode else "\0"
    foreign = char == "\0" or not (char.isascii() or unicodedata.name(char, "").startswith("LATIN"))
    if place in _LETTERS and foreign:
        return Event(event.type, event.dict | {"key": ord(_LETTERS[place])})
    if place in _DIGITS and not char.isdigit():
        return Event(event.type, event.dict | {"key": ord(_DIGITS[place])})
    return event


def is_combination(event: Event) -> bool:
    """With Ctrl, Cmd or Alt. These belong to the system, but for a few."""
    return bool(event.mod & (_COMMAND | pygame.KMOD_ALT))


def is_command(event: Event, key: int) -> bool:
    """Ctrl or Cmd with this key. Not with Alt too, which is how Windows reports AltGr."""
    return event.key == key and bool(event.mod & _COMMAND) and not event.mod & pygame.KMOD_ALT


def is_repeat(event: Event) -> bool:
    return getattr(event, "repeat", False)


def is_erasing(event: Event) -> bool:
    return event.key in (pygame.K_BACKSPACE, pygame.K_DELETE)


def start_repeating() -> None:
    pygame.key.set_repeat(400, 45)


class HeldKeys:
    """Marks the presses that pygame repeats, which look just like the first."""

    def __init__(self) -> None:
        self._down: set[int] = set()

    def mark(self, events: list[Event]) -> list[Event]:
        """One frame's events. Repeats that piled up behind a slow frame count once."""
        kept, repeated = [], False
        for event in events:
            if event.type == pygame.KEYDOWN:
                event.repeat = event.scancode in self._down
                self._down.add(event.scancode)
                if event.repeat and repeated:
                    continue
                repeated |= event.repeat
            elif event.type == pygame.KEYUP:  # SDL sends it on losing the focus, too
                self._down.discard(event.scancode)
            kept.append(event)
        return kept
