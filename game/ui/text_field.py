"""A line of text that can be edited. While it is, pygame_gui does the editing."""

import threading
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect

from game.ui.canvas import Canvas
from game.ui.language import Text

if TYPE_CHECKING:
    from game.ui.line_editor import LineEditor

_FINISHING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)
_LEAVING_KEYS = (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)


@cache
def _preload() -> None:
    """pygame_gui takes several frames to import, so it loads once the scene is on screen."""
    threading.Timer(0.15, import_module, ["game.ui.line_editor"]).start()


class TextFields:
    """The fields of one scene, of which at most one is being edited."""

    def __init__(self) -> None:
        _preload()
        self._name = ""
        self._editor: LineEditor | None = None
        self._changed: Callable[[str], object] = str

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        name: str,
        value: str,
        changed: Callable[[str], object],
        *,
        placeholder: Text = "",
        limit: int = 24,
        digits: bool = False,
    ) -> None:
        theme, inner = canvas.theme, rect.inflate(-24, -8)
        editor = self._editor if self._name == name else None
        canvas.box(
            rect, theme.well, 10, theme.accent if editor else theme.outline, 1 + bool(editor)
        )
        if editor:
            canvas.layers.append((editor.picture, editor.area.topleft))
        else:
            canvas.text(value or placeholder, inner, 17, theme.text if value else theme.muted)
        begin = partial(self._begin, canvas, inner, name, value, changed, limit, digits)
        canvas.control(name, rect, begin, radius=10)

    def _begin(
        self,
        canvas: Canvas,
        rect: FRect,
        name: str,
        value: str,
        changed: Callable[[str], object],
        limit: int,
        digits: bool,
    ) -> None:
        from game.ui.line_editor import LineEditor

        self.finish()
        self._editor = LineEditor(canvas, rect, value, limit, digits)
        self._name, self._changed = name, changed

    def finish(self) -> None:
        if self._editor:
            self._editor.close()
        self._editor, self._name = None, ""

    def capture(self, event: Event) -> bool:
        editor = self._editor
        if editor is None:
            return False
        key = event.key if event.type == pygame.KEYDOWN else None
        outside = event.type == pygame.MOUSEBUTTONDOWN and not editor.area.collidepoint(event.pos)
        if outside or key in (*_FINISHING_KEYS, *_LEAVING_KEYS):
            self.finish()
            return key in _FINISHING_KEYS
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.DROPFILE):
            self.finish()
            return False
        editor.handle(event)
        self._changed(editor.text)
        return True

    def update(self, seconds: float) -> bool:
        """Returns whether the cursor has blinked."""
        return self._editor is not None and self._editor.update(seconds)
