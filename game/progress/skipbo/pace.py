"""How long a round takes: see `duration.py`."""

from collections.abc import Mapping
from typing import Any

from game.progress.protocol import Pace, RoundLength

_MEASURED = {
    # (seats, partners): (turns, points) with stocks of 10, and with stocks of 30
    (2, False): ((32, 45), (76, 68)),
    (3, False): ((30, 76), (85, 115)),
    (4, False): ((31, 107), (90, 161)),
    (5, False): ((42, 138), (127, 218)),
    (6, False): ((47, 161), (133, 287)),
    (4, True): ((32, 55), (85, 80)),
    (6, True): ((44, 91), (115, 143)),
}


def _round(options: Mapping[str, Any], seats: int) -> RoundLength:
    stock, teams = options["stock"], options["teams"]
    if isinstance(stock, tuple):
        stock = sum(stock) / seats if teams else min(stock)
    turns, points = (
        at_10 + (at_30 - at_10) * (stock - 10) / 20
        for at_10, at_30 in zip(*_MEASURED[seats, teams], strict=True)
    )
    return RoundLength(turns, points, seats // 2 if teams else seats)


PACE = Pace(_round, 15, 2.5)
