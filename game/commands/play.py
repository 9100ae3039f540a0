"""`twelves [FILE] [--phones [ADDRESS]]`: the window."""

import argparse
import os
import sys
import threading
from contextlib import closing, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import __version__
from game.clock import wall_clock
from game.commands.startup import lasting_objects
from game.rules.errors import Refusal
from game.rules.phrase import Phrase

if TYPE_CHECKING:
    from game.commands.computer_client import ComputerClient
    from game.match.match import Match
    from game.storage.store import Store
    from game.ui.platform.screen import Screen
    from game.ui.platform.window import Window
    from game.ui.shell.app import App

_MOST_RECOVERIES = 3


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a saved game to play on from"
    )
    parser.add_argument(
        "--phones",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="play with hands on phones: listen on this address of the computer (by default the "
        "one used last, or its likeliest on a home network), and print the address to join",
    )


class ComputerOnDemand:
    """Stands for the ComputerClient, whose threads and processes the menu does without."""

    def __init__(self) -> None:
        self._client: ComputerClient | None = None

    def __getattr__(self, name: str) -> Any:
        from game.commands.computer_client import ComputerClient

        self._client = self._client or ComputerClient()
        return getattr(self._client, name)

    def close(self) -> None:
        if self._client:
            self._client.close()


def run(args: argparse.Namespace) -> int:
    # Imported here, so that --help and --version answer without pygame.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with lasting_objects():
        from game.storage import places
        from game.ui.platform import kept_picture, screen

        address = None if args.phones is None else _address(args.phones)
        opened = _open(args.file) if args.file else None
        screen.connect()
        picture = places.kept_picture(home := places.default_home())
        early = None if opened or address is not None else kept_picture.open_with(picture)

        from game.storage.store import Store

    store, computer = Store(home, wall_clock), ComputerOnDemand()
    with closing(store), closing(computer):
        shown = open_window(store, computer, opened, address, early)
        try:
            if shown.app.phones:
                print(shown.app.phones.url, flush=True)
            status = run_guarded(shown)
        finally:
            shown.app.close_phones()
        if not status:
            shown.app.show_home_at_rest()
            shown.keep_picture(picture)
        shown.close()
    if isinstance(opened, Refusal):
        status = status or 2
    if not shown.app.read_aloud.speech.close():
        os._exit(status)  # all is saved, and unloading Prism under its own call would crash
    return status


def _address(typed: str) -> str:
    """Empty for the usual one."""
    from game.phones import addresses

    if not (typed or any(each.reachable for each in addresses.candidates())):
        raise Refusal(Phrase("This computer is on no network that a phone could join"))
    return typed and addresses.checked(typed)


def _open(path: Path) -> "Match | Refusal":
    """A Refusal is returned for the window to show, or raised if the terminal is the place."""
    from game.storage.records import open_match

    try:
        return open_match(path)
    except Refusal as refusal:
        if _typed_in_a_terminal() or not _has_a_screen():
            raise
        # A script cannot be told from a launcher, so both get what they need.
        _report(f"twelves: {refusal}")
        return refusal


def _report(text: str) -> None:
    with suppress(OSError):  # the window says it too, and must not fail with a launcher's log
        print(text, file=sys.stderr)


def _typed_in_a_terminal() -> bool:
    # A launcher may inherit the console's output, but does not pass on its input.
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _has_a_screen() -> bool:
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        return False  # trying would make the Wayland library print a line of its own
    import pygame

    from game.ui.platform import screen

    try:
        screen.connect()
    except Refusal:
        return False
    return pygame.display.get_driver() not in ("dummy", "offscreen")


def open_window(
    store: "Store",
    computer: ComputerOnDemand,
    opened: "Match | Refusal | None" = None,
    address: str | None = None,
    early: "Screen | None" = None,
) -> "Window[App]":
    with lasting_objects():
        from game.ui.launch import launch
        from game.ui.platform.window import Window

        return Window(launch(store, computer, opened, phones=address), early)


def load_the_rest() -> None:
    """All that the menu did without, so that no later frame has to wait for it."""
    from game.ui.launch import load_screens

    with lasting_objects():
        load_screens()
        import_module("game.commands.computer_client")
        import_module("filelock")


def show_first_frame(shown: "Window[App]") -> threading.Thread:
    """Returns the thread that then loads the rest."""
    shown.frame()
    for _ in range(2):  # the home screen's pictures, which must not wait for the loader
        shown.frame()
    loader = threading.Thread(target=load_the_rest)
    loader.start()
    return loader


def _run_window(shown: "Window[App]") -> None:
    loader = show_first_frame(shown)
    try:
        shown.run()
    finally:
        loader.join()  # some imports fail once Python has begun to shut down


def _saved(app: "App") -> bool:
    """Try to save every open game. Returns whether they are all on the disk."""
    try:
        for scene in app.scenes:
            scene.save()
    except Exception:
        return False
    return app.store.finish_saving()


def run_guarded(shown: "Window[App]") -> int:
    """After an unexpected error, save the game, go back to the menu, and name the log."""
    from game.ui.platform import screen
    from game.ui.shell.dialog import Dialog

    app = shown.app
    for _ in range(_MOST_RECOVERIES):
        try:
            _run_window(shown)
            return 0
        except Exception:
            import traceback

            report = f"Twelves {__version__} on {sys.platform}\n{traceback.format_exc()}"
        log = app.store.log.write(report)
        if _saved(app):
            message = Phrase("Your game is saved, and you can continue it from the menu.")
        else:
            message = Phrase("Your latest moves could not be saved.")
        if log:
            message = Phrase("{saved} The details are in {log}", saved=message, log=str(log))
        _report(f"{report}\n{message}")
        app.rescue()
        app.push(Dialog.notice(app, message, Phrase("Something went wrong")))
    screen.alert(app.say(message))
    return 1
