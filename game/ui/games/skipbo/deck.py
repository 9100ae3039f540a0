"""What Skip-Bo's cards look like."""

from functools import cache

from game.rules.skipbo.model import TOP
from game.ui.art.cards import Face

_INKS = ("blue", "green", "orange", "purple")


@cache
def number(value: int) -> Face:
    return Face(str(value), _INKS[(value - 1) // 3], dial=value)


@cache
def wild(standing_for: int = 0) -> Face:
    text = str(standing_for) if standing_for else ""
    return Face(text, "#352304", "star", standing_for or TOP, "#ffc233", corner_text=False)
