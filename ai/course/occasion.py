"""A decision in which a habit could be kept or broken."""

from typing import NamedTuple


class Occasion(NamedTuple):
    habit: str
    kept: bool
    cost: float = 0
    """Of breaking it, in chance of winning: the best line that keeps the habit, less the best that
    breaks it. So it is below zero where the habit is bad advice."""
