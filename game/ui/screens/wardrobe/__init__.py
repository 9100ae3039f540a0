"""The things that a person has won, and those still to win."""

from typing import Protocol

from game.ui.shell.services import Family, Screens


class Needs(Screens, Family, Protocol): ...
