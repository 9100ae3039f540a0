"""The journey and the rating."""

from typing import Protocol

from game.ui.shell.services import Family, Input, Screens


class Needs(Screens, Family, Input, Protocol): ...
