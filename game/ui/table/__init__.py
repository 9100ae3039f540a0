"""The table, for any game: turn flow, animation, gestures and painting."""

from typing import Protocol

from game.ui.shell.services import Computing, Family, Input, Screens, Senses


class Needs(Screens, Family, Computing, Input, Senses, Protocol): ...
