"""Game controllers, through SDL: which are plugged in, and their presses as events of our own."""

import ctypes
from enum import Enum, auto
from typing import Literal, NamedTuple

import pygame
from pygame import Event

from game.ui.platform import sdl
from game.ui.platform.actions import Action

PLUGGED, UNPLUGGED, PRESSED, FAILED = EVENTS = tuple(pygame.event.custom_type() for _ in range(4))
"""A failure has a `cause`, and the others a `pad`. A press also has a `button`, and `repeat`."""
_TILTING = (pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION)
INPUT = (PRESSED, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, *_TILTING)

Make = Literal["xbox", "xbox360", "ps3", "ps4", "ps5", "nintendo"]


class Pad(NamedTuple):
    id: int
    """New each time that it is plugged in."""
    make: Make
    identity: tuple[int, int, bytes | None]
    """Its maker, its model, and its serial number if it tells one."""


class PadButton(Enum):
    """By the names that an Xbox controller has for them."""

    A = auto()
    B = auto()
    X = auto()
    Y = auto()
    LB = auto()
    RB = auto()
    LT = auto()
    RT = auto()
    VIEW = auto()
    MENU = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    # The right stick
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()


ARROWS = (PadButton.UP, PadButton.DOWN, PadButton.LEFT, PadButton.RIGHT)
PANS = (PadButton.PAN_UP, PadButton.PAN_DOWN, PadButton.PAN_LEFT, PadButton.PAN_RIGHT)
ACTIONS: dict[PadButton, tuple[Action, ...]] = {
    **{arrow: (Action[arrow.name],) for arrow in ARROWS},
    PadButton.A: (Action.CHOOSE,),
    PadButton.B: (Action.BACK,),
    PadButton.X: (Action.END_TURN, Action.TRY),
    PadButton.Y: (Action.HINT, Action.NEXT_MISTAKE),
    PadButton.LB: (Action.PREVIOUS,),
    PadButton.RB: (Action.NEXT,),
    PadButton.LT: (Action.UNDO, Action.PAGE_UP),
    PadButton.RT: (Action.HURRY, Action.PAGE_DOWN),
    PadButton.PAN_UP: (Action.PAN_UP, Action.PAGE_UP),
    PadButton.PAN_DOWN: (Action.PAN_DOWN, Action.PAGE_DOWN),
    PadButton.PAN_LEFT: (Action.PAN_LEFT, Action.PAGE_UP),
    PadButton.PAN_RIGHT: (Action.PAN_RIGHT, Action.PAGE_DOWN),
}

# SDL reports a Nintendo controller's buttons by their letters, not by their places.
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: PadButton.A,
    pygame.CONTROLLER_BUTTON_B: PadButton.B,
    pygame.CONTROLLER_BUTTON_X: PadButton.X,
    pygame.CONTROLLER_BUTTON_Y: PadButton.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.LB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.RB,
    pygame.CONTROLLER_BUTTON_BACK: PadButton.VIEW,
    pygame.CONTROLLER_BUTTON_START: PadButton.MENU,
    pygame.CONTROLLER_BUTTON_DPAD_UP: PadButton.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: PadButton.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: PadButton.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: PadButton.RIGHT,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (PadButton.LEFT, PadButton.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (PadButton.UP, PadButton.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTX: (PadButton.PAN_LEFT, PadButton.PAN_RIGHT),
    pygame.CONTROLLER_AXIS_RIGHTY: (PadButton.PAN_UP, PadButton.PAN_DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, PadButton.LT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, PadButton.RT),
}
_MAKES: dict[int, Make] = {  # by SDL_GameControllerType
    1: "xbox360",
    3: "ps3",
    4: "ps4",
    7: "ps5",
    **dict.fromkeys((5, 11, 12, 13), "nintendo"),
}
_GAME_CONTROLLERS = 0x2000
_PUSHED, _LET_GO = 20_000, 12_000
"""Of 32,767. Between the two nothing changes, so that a trembling stick presses only once."""
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.13
_FROM_SDL = range(pygame.JOYAXISMOTION, pygame.FINGERDOWN)


def _failure() -> Event:
    return Event(FAILED, cause=pygame.get_error())


class Pads:
    def __init__(self) -> None:
        self.started = False
        self._open: dict[int, tuple[Pad, ctypes.c_void_p]] = {}
        self._down: set[tuple[Pad, PadButton, bool]] = set()
        """And whether by a stick or a trigger."""
        self._repeating: tuple[Pad, PadButton, float] | None = None

    def start(self) -> None:
        """This asks every device, which can be slow."""
        self.started, library = True, sdl.library()
        library.SDL_GameControllerOpen.restype = ctypes.c_void_p
        library.SDL_GameControllerGetSerial.restype = ctypes.c_char_p
        library.SDL_GameControllerGetVendor.restype = ctypes.c_uint16
        library.SDL_GameControllerGetProduct.restype = ctypes.c_uint16
        if library.SDL_InitSubSystem(_GAME_CONTROLLERS):
            pygame.event.post(_failure())

    def translate(self, events: list[Event], now: float) -> list[Event]:
        """One frame's events, with ours in place of SDL's. A drifting stick leaves none."""
        kept = []
        for event in events:
            if event.type not in _FROM_SDL:
                kept.append(event)
            elif ours := self._hear(event, now):
                kept.append(ours)
        if self._repeating and now >= self._repeating[2]:
            pad, button, _ = self._repeating
            self._repeating = pad, button, now + _NEXT_REPEAT
            kept.append(Event(PRESSED, pad=pad, button=button, repeat=True))
        return kept

    def drop_drift(self, now: float) -> None:
        """From the queue, so that a worn stick does not end the window's rest."""
        for event in self.translate(pygame.event.get(_TILTING, pump=False), now):
            pygame.event.post(event)

    def _hear(self, event: Event, now: float) -> Event | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            return self._plug(event.device_index)
        if getattr(event, "instance_id", None) not in self._open:
            return None
        pad, handle = self._open[event.instance_id]
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            sdl.library().SDL_GameControllerClose(handle)
            del self._open[pad.id]
            for held in [each for each in self._down if each[0] == pad]:
                self._release(*held)
            return Event(UNPLUGGED, pad=pad)
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return self._tilt(pad, event.axis, event.value, now)
        if event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            return self._press(pad, _BUTTONS[event.button], False, now)
        if event.type == pygame.CONTROLLERBUTTONUP and event.button in _BUTTONS:
            self._release(pad, _BUTTONS[event.button], False)
        return None

    def _plug(self, index: int) -> Event | None:
        library = sdl.library()
        id = library.SDL_JoystickGetDeviceInstanceID(index)
        if id < 0 or id in self._open:  # gone again, or announced twice
            return None
        if not (address := library.SDL_GameControllerOpen(index)):
            return _failure()
        handle = ctypes.c_void_p(address)
        identity = (
            library.SDL_GameControllerGetVendor(handle),
            library.SDL_GameControllerGetProduct(handle),
            library.SDL_GameControllerGetSerial(handle),
        )
        pad = Pad(id, _MAKES.get(library.SDL_GameControllerGetType(handle), "xbox"), identity)
        self._open[id] = pad, handle
        return Event(PLUGGED, pad=pad)

    def _tilt(self, pad: Pad, axis: int, value: int, now: float) -> Event | None:
        pressed = None
        for button, reach in zip(_AXES[axis], (-value, value), strict=True):
            if button and reach < _LET_GO:
                self._release(pad, button, True)
            elif button and reach > _PUSHED:
                pressed = button
        # A stick that is pushed aslant goes the way that it went first.
        stick = ARROWS if pressed in ARROWS else PANS if pressed in PANS else ()
        aslant = any((pad, each, True) in self._down for each in stick)
        return self._press(pad, pressed, True, now) if pressed and not aslant else None

    def _press(self, pad: Pad, button: PadButton, tilted: bool, now: float) -> Event | None:
        if (pad, button, tilted) in self._down:
            return None
        self._down.add((pad, button, tilted))
        self._repeating = (pad, button, now + _FIRST_REPEAT) if button in ARROWS + PANS else None
        return Event(PRESSED, pad=pad, button=button, repeat=False)

    def _release(self, pad: Pad, button: PadButton, tilted: bool) -> None:
        if (pad, button, tilted) in self._down:
            self._down.remove((pad, button, tilted))
            if self._repeating and self._repeating[:2] == (pad, button):
                self._repeating = None
