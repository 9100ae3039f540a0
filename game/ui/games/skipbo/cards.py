"""What Skip-Bo's cards look like."""

from functools import cache

from game.ui.kit.art.cards import Face

_SUITS = ("blue", "green", "orange", "purple")


@cache
def number(value: int) -> Face:
    return Face(str(value), _SUITS[(value - 1) // 3], petals=value)


@cache
def wild(standing_for: int = 0) -> Face:
    return Face(str(standing_for) if standing_for else "", "wild", "star")
