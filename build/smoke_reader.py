"""Plays a turn as a screen reader would, through AT-SPI alone, from the first launch.

It needs Debian's python3-pyatspi, at-spi2-core, dbus, xvfb and openbox, and so Debian's Python.

usage: /usr/bin/python3 build/smoke_reader.py EXECUTABLE [ARGUMENT...]
"""

import re
import sys
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from reader_desktop import desktop, running, switch_readers
from waiting import wait_for


class Client:
    def __init__(self) -> None:
        self._atspi = import_module("pyatspi")  # which connects at once, so not before now
        self._errors = import_module("gi.repository.GLib").Error

    def _walk(self, node: Any) -> Iterator[Any]:
        node.clearCache()
        for child in filter(None, node):
            yield child
            yield from self._walk(child)

    def _find(self, pattern: str, pressable: bool) -> Any:
        try:
            for application in self._atspi.Registry.getDesktop(0):
                for node in self._walk(application):
                    fits = re.search(pattern, node.name)
                    if fits and (not pressable or "Action" in node.get_interfaces()):
                        return [node, node.name]
        except (self._errors, LookupError):  # the screen changed meanwhile
            pass
        return None

    def read(self, pattern: str) -> str:
        _, name = wait_for(lambda: self._find(pattern, False), f"nothing reads {pattern!r}")
        print(f"ok: read {name!r}", flush=True)
        return str(name)

    def press(self, pattern: str) -> None:
        node, name = wait_for(lambda: self._find(pattern, True), f"cannot press {pattern!r}")
        node.queryAction().doAction(0)
        print(f"ok: pressed {name!r}", flush=True)


def main() -> None:
    with desktop() as scratch, running(*sys.argv[1:]) as twelves:
        switch_readers(True)
        client = Client()
        client.press("^Your journey")
        client.press("^Let’s go")
        client.read("Your turn")
        client.press(r"^\w+, Hand")
        client.press("^Discard pile 1")
        client.read(r"^Discard pile 1: (\d|Wild)")
        client.read("New in your hand")
        if twelves.poll() is not None or (scratch / "home" / "logs").exists():
            sys.exit("FAILED: the window has closed, or logged an error")


if __name__ == "__main__":
    main()
