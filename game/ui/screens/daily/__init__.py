"""The calendar of the deal of the day."""

from typing import Protocol

from game.ui.shell.services import Computing, Family, Screens


class Needs(Screens, Family, Computing, Protocol): ...
