"""pygame_gui's text entry (cursor, selection, clipboard) in our font and colours."""

import warnings
from functools import lru_cache
from typing import Any, NamedTuple, cast

import pygame
from pygame import Event, Rect
from pygame_gui import UIManager
from pygame_gui.core import gui_font_pygame
from pygame_gui.elements import UITextEntryLine

from game.ui.kit.art.lettering import FROM_THE_RIGHT, font_path, point_size, script_of, tag_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import load_theme
from game.ui.platform import keys


class _Writing(NamedTuple):
    script: str
    direction: str


class _TolerantFont(pygame.Font):
    """SDL refuses to draw text without width, such as a joiner, and pygame_gui does not check."""

    def render(self, text: Any, *args: Any, **kwargs: Any) -> pygame.Surface:
        return super().render(text if self.size(text)[0] else "", *args, **kwargs)


cast(Any, gui_font_pygame).Font = _TolerantFont  # it offers no other way to choose the class


class _Manager(UIManager):
    """pygame_gui would ask the system for the pointer, and get points where we draw in pixels."""

    pointer = (-1, -1)

    def calculate_scaled_mouse_position(self, position: tuple[int, int]) -> tuple[int, int]:
        return self.pointer


@lru_cache(maxsize=1)
def _manager(window: tuple[int, int], theme_name: str, size: int, writing: _Writing) -> _Manager:
    theme = load_theme(theme_name)
    look = {
        "font": {
            "name": "field",
            "size": str(point_size(size, writing.script)),
            "regular_path": font_path(False, writing.script),
            "script": tag_of(writing.script),
            "direction": writing.direction,
        },
        "colours": {
            "dark_bg": theme.well,
            "normal_text": theme.text,
            "text_cursor": theme.text,
            "selected_bg": theme.accent,
            "selected_text": theme.on_accent,
        },
        "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
    }
    with warnings.catch_warnings(action="ignore"):
        manager = _Manager(window, {"text_entry_line": look}, enable_live_theme_updates=False)
    # Its lasting store of shapes takes 4 MB, and one field has no use for it.
    shapes = cast(Any, manager.get_theme().shape_cache)
    shapes.cache_surfaces, shapes.update = [], lambda: None
    return manager


def _writing_of(text: str) -> _Writing:
    """pygame_gui has one font and one direction for a whole line."""
    script = next(filter(None, map(script_of, text)), "")
    mixed = any(char.isalnum() and script_of(char) != script for char in text)
    return _Writing(script, "rtl" if script in FROM_THE_RIGHT and not mixed else "ltr")


class LineEditor:
    def __init__(self, canvas: Canvas, area: Rect, text: str, limit: int, digits: bool) -> None:
        self.area = area
        """Shared with the field, which may move it."""
        self.picture = pygame.Surface((1, 1))
        self._look = canvas.pixels, canvas.settings.theme, canvas.font_size(17)
        self._limit = limit
        self._digits = digits
        self._open(text[:limit])
        self._entry.select_range = [0, len(self.text)]
        self.update(0)

    def _open(self, text: str) -> None:
        self._writing = _writing_of(text)
        self._manager = _manager(*self._look, self._writing)
        room = Rect((0, 0), self.area.size)
        self._entry = cast(Any, UITextEntryLine(room, self._manager))  # partly untyped
        self._entry.set_text_length_limit(self._limit)
        if self._digits:
            self._entry.set_allowed_characters("numbers")
        self._entry.set_text(text)
        self._entry.focus()
        self._entry.edit_position = len(text)
        self._entry.cursor_has_moved_recently = True

    @property
    def text(self) -> str:
        return str(self._entry.get_text())

    def handle(self, event: Event) -> None:
        if hasattr(event, "pos"):
            self._manager.pointer = event.pos[0] - self.area.x, event.pos[1] - self.area.y
        self._manager.process_events(event)
        if event.type == pygame.MOUSEMOTION:
            self._manager.update(0)  # a selection follows, even if the button is up by the frame
        if _writing_of(self.text) != self._writing:
            self._entry.kill()
            self._open(self.text)

    def update(self, seconds: float) -> bool:
        """Returns whether the picture changed."""
        self._manager.update(seconds)
        image = self._entry.image
        if image is None or image.get_buffer().raw == self.picture.get_buffer().raw:
            return False
        self.picture = image.copy()
        return True

    def close(self) -> None:
        self._entry.unfocus()
        self._entry.kill()
        self._manager.update(0)  # gives the pointer its arrow back
        keys.start_repeating()  # pygame_gui has turned it off
