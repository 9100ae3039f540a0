"""The home screen, and the games to continue."""

from typing import Protocol

from game.ui.shell.services import Exit, Family, Screens


class Needs(Screens, Family, Exit, Protocol): ...
