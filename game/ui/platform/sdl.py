"""Things that SDL knows about the desktop and pygame does not pass on."""

import ctypes
import os
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

FULL_SCREEN, MINIMISED, MAXIMISED = 0x01, 0x40, 0x80
HAS_KEYBOARD = 0x200


class Frame(NamedTuple):
    """The title bar and borders round a window."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


@cache
def library() -> ctypes.CDLL:
    """The copy that pygame has loaded: by name on Windows, elsewhere through a module using it."""
    loaded = ctypes.CDLL("SDL2.dll" if os.name == "nt" else pygame.display.__file__)
    loaded.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return loaded


def _handle(window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library().SDL_GetWindowFromID(window.id))


def work_areas() -> list[Rect]:
    """Each monitor without its task bar, dock or menu bar. The main one is first."""
    areas = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        area = (ctypes.c_int * 4)(0, 0, *size)
        library().SDL_GetDisplayUsableBounds(index, area)
        areas.append(Rect(*area))
    return areas


def frame_of(window: pygame.Window) -> Frame | None:
    """None where the system does not tell, as on macOS and Wayland."""
    sides = [ctypes.c_int() for _ in Frame._fields]
    failed = library().SDL_GetWindowBordersSize(_handle(window), *map(ctypes.byref, sides))
    return None if failed else Frame(*(side.value for side in sides))


def system_handle(window: pygame.Window) -> int:
    """The HWND, or the NSWindow."""
    info = (ctypes.c_uint64 * 16)()  # SDL_SysWMinfo: the version and the system, then the window
    library().SDL_GetVersion(info)
    if not library().SDL_GetWindowWMInfo(_handle(window), info) or not info[1]:
        raise pygame.error(pygame.get_error())
    return int(info[1])


def flags_of(window: pygame.Window) -> int:
    return int(library().SDL_GetWindowFlags(_handle(window)))
