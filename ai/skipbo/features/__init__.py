"""The network's inputs: each is one row out of a block, and the rows are summed.

Numbers enter only as distances from the stock cards and the building piles, since the game is
nearly the same when all of them are shifted. The three groups change at different rates in a
search; each writes its rows to `out` and returns how many it wrote.
"""

from ai.skipbo.features.builds import encode_builds
from ai.skipbo.features.cards import END as ROWS
from ai.skipbo.features.cards import encode_cards
from ai.skipbo.features.setting import encode_setting

__all__ = ["MAX_ROWS", "ROWS", "encode_builds", "encode_cards", "encode_setting"]

MAX_ROWS = 80
"""No group writes more."""
