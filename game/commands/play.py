"""`twelves [FILE]`: the window."""

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.rules.errors import Refusal
from game.rules.phrase import Phrase

if TYPE_CHECKING:
    from game.ui.window import Window

_MOST_RECOVERIES = 3


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a saved game to play on from"
    )


def run(args: argparse.Namespace) -> int:
    # Imported here, so that --help and --version answer without pygame.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.commands.computer_client import ComputerClient
    from game.storage.records import open_match
    from game.storage.store import Store, default_home
    from game.ui import screen, window
    from game.ui.launch import launch

    try:
        match = open_match(args.file) if args.file else None
    except Refusal as refusal:
        if sys.stderr is None:  # a windowed executable has nowhere else to say it
            screen.alert(str(refusal))
        raise
    screen.connect()
    store, computer = Store(default_home()), ComputerClient()
    try:
        shown = window.Window(launch(store, computer, match))
        status = run_guarded(shown)
        shown.close()
    finally:
        computer.close()
        store.close()
    return status


def run_guarded(shown: "Window") -> int:
    """After an unexpected error, save the game, go back to the menu, and name the log."""
    import traceback

    from game.ui import screen
    from game.ui.scenes.dialog import Dialog

    app = shown.app
    for _ in range(_MOST_RECOVERIES):
        try:
            shown.run()
            return 0
        except Exception:
            report = f"Twelves {__version__} on {sys.platform}\n{traceback.format_exc()}"
        log = app.store.write_crash_log(report)
        message = Phrase("Your game is saved, and you can continue it from the menu.")
        if log:
            message = Phrase("{saved} The details are in {log}", saved=message, log=str(log))
        print(report, message, sep="\n", file=sys.stderr)
        app.rescue()
        app.push(Dialog.notice(app, message, Phrase("Something went wrong")))
    screen.alert(app.say(message))
    return 1
