"""Setting up a table."""

from typing import Protocol

from game.ui.shell.services import Computing, Family, Phones, Screens, Senses


class Needs(Screens, Family, Computing, Senses, Phones, Protocol): ...
