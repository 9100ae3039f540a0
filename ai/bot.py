"""What every computer player is."""

from typing import Any, Protocol

from game.rules.protocol import Move


class Bot(Protocol):
    def choose(self, view: Any, /) -> Move:
        """One of `view.legal`. The same seed and views give the same moves."""
