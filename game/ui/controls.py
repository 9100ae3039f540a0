"""Sends the pointer and the keyboard to a frame's controls, and keeps the focus."""

import pygame
from pygame import Event

from game.ui import keys
from game.ui.canvas import Attention, Control

ACTIVATE = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class Controls:
    def __init__(self) -> None:
        self.all: list[Control] = []
        self.pointer = (-1, -1)
        self.pressed = ""
        self.focus = ""
        self.by_keyboard = False
        """The focus shows only once the keyboard is used."""

    @property
    def attention(self) -> Attention:
        hovered = self.at(self.pointer)
        return Attention(
            hovered.name if hovered else "", self.pressed, self.focus if self.by_keyboard else ""
        )

    def adopt(self, controls: list[Control], preferred: tuple[str, ...]) -> None:
        """Take a new frame's controls. A focus that has gone moves to a preferred control."""
        self.all = controls
        names = [control.name for control in controls if control.focusable]
        if self.focus not in names:
            wanted = (name for prefix in preferred for name in names if name.startswith(prefix))
            primary = (control.name for control in controls if control.primary)
            self.focus = next(wanted, "") or next(primary, "")

    def at(self, pixel: tuple[int, int]) -> Control | None:
        hits = (c for c in reversed(self.all) if c.pointer and c.area.collidepoint(pixel))
        return next(hits, None)

    def press(self, pixel: tuple[int, int]) -> bool:
        control = self.at(pixel)
        self.pressed, self.by_keyboard = control.name if control else "", False
        return control is not None

    def release(self, pixel: tuple[int, int]) -> Control | None:
        """The control that was clicked, if the press began on it too."""
        control, pressed, self.pressed = self.at(pixel), self.pressed, ""
        return control if control and control.name == pressed else None

    def key(self, event: Event) -> None:
        if event.key not in (*ACTIVATE, *_ARROWS, pygame.K_TAB):
            return
        stops = [control for control in self.all if control.focusable]
        current = next((control for control in stops if control.name == self.focus), None)
        was_visible, self.by_keyboard = self.by_keyboard, True
        if current is None:
            if stops and event.key not in ACTIVATE:
                self.focus = stops[0].name
        elif event.key in ACTIVATE:
            current.action()
        elif not was_visible:
            return
        elif event.key == pygame.K_TAB:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.focus = stops[(stops.index(current) + step) % len(stops)].name
        elif current.adjust and _ARROWS[event.key][0]:
            if current.repeats or not keys.is_repeat(event):
                current.adjust(_ARROWS[event.key][0])
        else:
            self.focus = _neighbour(current, stops, *_ARROWS[event.key]).name


def _neighbour(current: Control, stops: list[Control], dx: int, dy: int) -> Control:
    """The nearest control in a direction, preferring those in line with the current one."""
    here = current.area

    def ahead(control: Control) -> int:
        there = control.area
        return (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy

    def effort(control: Control) -> float:
        there = control.area
        if dx:
            aside = max(there.top - here.bottom, here.top - there.bottom, 0)
        else:
            aside = max(there.left - here.right, here.left - there.right, 0)
        return ahead(control) + (8 if dx else 2) * aside + abs(there.x - here.x) * abs(dy) / 20

    least = here.h / 3 if dy else 1
    return min((stop for stop in stops if ahead(stop) > least), key=effort, default=current)
