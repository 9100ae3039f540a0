"""Choosing, adding and changing people."""

from typing import Protocol

from game.ui.shell.services import Family, Screens


class Needs(Screens, Family, Protocol): ...
