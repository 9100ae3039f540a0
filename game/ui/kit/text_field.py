"""A line of text that can be edited. While it is, pygame_gui does the editing."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

import pygame
from pygame import Event, FRect, Rect

from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text
from game.ui.kit.nodes import Role
from game.ui.platform.actions import Action, actions_of
from game.ui.platform.pads import PRESSED

if TYPE_CHECKING:
    from game.ui.kit.line_editor import LineEditor

_FINISHING = (Action.CHOOSE, Action.BACK)
_LEAVING = (Action.NEXT, Action.PREVIOUS, Action.UP, Action.DOWN)
_NEED_THE_EDITOR = (pygame.KEYDOWN, pygame.TEXTINPUT)


@cache
def _loader() -> threading.Thread:
    """pygame_gui takes many frames to import, so it loads once the scene is on screen."""
    loader = threading.Timer(0.15, import_module, ["game.ui.kit.line_editor"])
    loader.start()
    return loader


@dataclass
class Field:
    """It is its own control's action, so that a controller can fill it in another way."""

    id: str
    name: Text
    canvas: Canvas
    area: Rect
    value: str
    limit: int
    digits: bool
    changed: Callable[[str], object]
    entered: Callable[[], object] | None
    begin: Callable[["Field"], None]

    def __call__(self) -> None:
        self.begin(self)


class TextFields:
    """The fields of one scene, of which at most one is being edited."""

    def __init__(self, begin_in: str = "") -> None:
        """The field named `begin_in` takes typing without being pressed first."""
        self._begin_in = begin_in
        self._loader = _loader()
        self._field: Field | None = None
        self._editor: LineEditor | None = None
        """Comes a moment after the click if pygame_gui is still loading."""

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        id: str,
        name: Text,
        value: str,
        changed: Callable[[str], object],
        *,
        placeholder: Text = "",
        limit: int = 24,
        digits: bool = False,
        entered: Callable[[], object] | None = None,
    ) -> None:
        """`entered` is called on Enter."""
        theme, inner = canvas.theme, rect.inflate(-24, -8)
        active = self._field is not None and self._field.id == id
        canvas.box(rect, theme.well, 10, theme.accent if active else theme.outline, 1 + active)
        if active and self._field:
            self._field.area.topleft = canvas.to_pixel(inner.topleft)  # a magnified page moves
        if active and self._editor:
            canvas.layers.append((self._editor.picture, self._editor.area.topleft))
        else:
            canvas.text(value or placeholder, inner, 17, theme.text if value else theme.muted)
        area = canvas.to_pixels(inner)
        field = Field(id, name, canvas, area, value, limit, digits, changed, entered, self._begin)
        canvas.control(id, rect, field, name, Role.TEXT_FIELD, value=value, radius=10)
        if id == self._begin_in:
            self._begin_in = ""
            self._take_typing(field)

    def begin_in(self, id: str) -> None:
        """That field takes typing from the next frame on."""
        self._begin_in = id

    def _begin(self, field: Field) -> None:
        self._take_typing(field)
        self.update(0)

    def _take_typing(self, field: Field) -> None:
        self.finish()
        self._field = field
        pygame.key.set_text_input_rect(Rect([side / field.canvas.density for side in field.area]))
        pygame.key.start_text_input()

    def _open_editor(self, field: Field) -> "LineEditor":
        from game.ui.kit.line_editor import LineEditor

        return LineEditor(field.canvas, field.area, field.value, field.limit, field.digits)

    def finish(self) -> None:
        if self._editor:
            self._editor.close()
        if self._field:
            pygame.key.stop_text_input()
        self._field = self._editor = None

    def capture(self, event: Event) -> bool:
        field = self._field
        if field is None:
            return False
        action = next(iter(actions_of(event)), None)
        outside = event.type == pygame.MOUSEBUTTONDOWN and not field.area.collidepoint(event.pos)
        if outside or action in (*_FINISHING, *_LEAVING):
            self.finish()
            if field.entered and action is Action.CHOOSE:
                field.entered()
            return action in _FINISHING
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.DROPFILE, PRESSED):
            self.finish()
            return False
        if self._editor is None and event.type in _NEED_THE_EDITOR:
            self._editor = self._open_editor(field)
        if self._editor:
            self._editor.handle(event)
            field.changed(self._editor.text)
        return True

    def update(self, seconds: float) -> bool:
        """Returns whether another frame is needed."""
        if self._editor:
            return self._editor.update(seconds)
        if self._field and not self._loader.is_alive():
            self._editor = self._open_editor(self._field)
        return self._field is not None
