"""How long a round takes: see `duration.py`."""

from collections.abc import Mapping
from typing import Any

from game.progress.protocol import Pace, RoundLength


def _round(options: Mapping[str, Any], seats: int) -> RoundLength:
    """The same 48 numbers are laid, however many share them, and whenever one has to lay."""
    return RoundLength(56, 1, seats)


PACE = Pace(_round, 8, 1)
