"""Notices a screen reader, and from then on keeps it in touch with the window."""

import ctypes
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pygame
from pygame import Event

from game.ui.platform.screen import Screen

if TYPE_CHECKING:
    from game.ui.platform.outline import Source
    from game.ui.platform.reader_adapter import Adapter

_FIRST_LOOK, _LOOK_AGAIN = 0.5, 2.0
_SPI_GETSCREENREADER, _SYNCHRONIZE = 0x46, 0x100000


def _may_be_running() -> bool:
    if pygame.display.get_driver() not in ("x11", "wayland", "windows", "cocoa"):
        return False
    if sys.platform == "win32":
        flag, kernel = ctypes.c_int(), ctypes.windll.kernel32
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):  # sets no flag
            kernel.CloseHandle(narrator)
        return bool(flag.value or narrator)
    elif sys.platform == "darwin":  # noqa: RET505 (mypy skips only such branches)
        objc, pointer = ctypes.CDLL("/usr/lib/libobjc.A.dylib"), ctypes.c_void_p
        objc.objc_getClass.restype = objc.sel_registerName.restype = pointer
        get = ctypes.CFUNCTYPE(pointer, pointer, pointer)(("objc_msgSend", objc))
        ask = ctypes.CFUNCTYPE(ctypes.c_bool, pointer, pointer)(("objc_msgSend", objc))
        desktop = get(objc.objc_getClass(b"NSWorkspace"), objc.sel_registerName(b"sharedWorkspace"))
        return bool(ask(desktop, objc.sel_registerName(b"isVoiceOverEnabled")))
    else:  # AccessKit itself waits on the session's bus for a reader
        return "DBUS_SESSION_BUS_ADDRESS" in os.environ


def has_a_voice() -> bool:
    """Of a reader that has come. Linux goes on asking for outlines once Orca has ever run."""
    if sys.platform != "linux":
        return True
    for name in Path("/proc").glob("[0-9]*/comm"):
        with suppress(OSError):  # it has just ended
            if name.read_bytes() == b"orca\n":
                return True
    return False


class Host(Protocol):
    def switch_reader(self, on: bool) -> "Source | None": ...
    def lose_reader(self, cause: str) -> None: ...


class ReaderLink:
    def __init__(self, screen: Screen, host: Host) -> None:
        self._screen, self._host = screen, host
        self._look_at: float | None = None
        self._adapter: Adapter | None = None
        self._source: Source | None = None
        self._failed = False

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """The game goes on without the reader. A panic in AccessKit is no `Exception`."""
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException:
            import traceback

            self._failed, self._source = True, None
            self._host.lose_reader(traceback.format_exc())

    def listen(self, now: float) -> None:
        """Before a frame. The first look is put off, so that the launch does not wait for it."""
        if self._failed:
            return
        if adapter := self._adapter:
            while adapter.switches:
                self._source = self._host.switch_reader(adapter.switches.popleft())
            while self._source and (request := adapter.take_request()):
                self._source.obey(*request)
        elif self._look_at is None:
            self._look_at = now + _FIRST_LOOK
        elif now > self._look_at:
            self._look_at = now + _LOOK_AGAIN
            with self._guarded():
                if _may_be_running():
                    from game.ui.platform.reader_adapter import Adapter

                    self._adapter = Adapter(self._screen)

    def tell(self, events: Sequence[Event], moving: bool) -> None:
        """After a frame."""
        if self._adapter and self._source:
            with self._guarded():
                outline = self._source.outline(moving)
                if outline:
                    self._adapter.send(outline)
                if outline or events:
                    self._adapter.follow_the_window()
