"""The window's side of playing on phones."""

from functools import partial
from importlib import import_module
from typing import Protocol

from game.ui.shell.services import Computing, Family, Phones, Screens, Senses


class Needs(Screens, Family, Computing, Senses, Phones, Protocol): ...


def load(app: Family) -> None:
    """The server is imported once phones are chosen, and beside the frames."""
    for name in ("hosting", "invitation"):
        app.background.do(partial(import_module, f"{__name__}.{name}"))
