"""The settings."""

from typing import Protocol

from game.ui.shell.services import Family, Screens, Senses


class Needs(Screens, Family, Senses, Protocol): ...
