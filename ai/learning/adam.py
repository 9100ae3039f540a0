"""Adam, in arithmetic that suits both one weight in a compiled loop and a whole NumPy array."""

from typing import Any, NamedTuple

import numpy as np

_ONE = np.float32(1)
_ABOVE_DENORMAL = np.float32(1e-20)  # an unused weight's averages would decay into slow numbers


class Adam(NamedTuple):
    momentum: np.float32
    spread_memory: np.float32
    damping: np.float32


def descend(adam: Adam, rate: np.float32, slope: Any, mean: Any, spread: Any) -> Any:
    """What to take off the weight, and the new running averages of its slope and squared slope."""
    mean = adam.momentum * mean + (_ONE - adam.momentum) * slope + _ABOVE_DENORMAL
    squared = (_ONE - adam.spread_memory) * slope * slope + _ABOVE_DENORMAL
    spread = adam.spread_memory * spread + squared
    return rate * mean / (np.sqrt(spread) + adam.damping), mean, spread
