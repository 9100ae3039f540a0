"""Opening a file, and backups."""

from typing import Protocol

from game.ui.shell.services import Exit, Family, Screens, Senses


class Needs(Screens, Family, Senses, Exit, Protocol): ...
