"""The podium."""

from typing import Protocol

from game.ui.shell.services import Computing, Family, Input, Phones, Screens, Senses


class Needs(Screens, Family, Computing, Input, Senses, Phones, Protocol): ...
