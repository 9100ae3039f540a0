"""Your game: a person's habits across their rounds, and whom they play like."""

from typing import Protocol

from game.ui.shell.services import Computing, Family, Input, Screens


class Needs(Screens, Family, Computing, Input, Protocol): ...
