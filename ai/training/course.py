"""What is trained, in which order, and on which set-ups."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.rules.skipbo.model import MIN_STOCK, max_stock


@dataclass(frozen=True)
class Stage:
    """One network's training. It starts from the network named by `parent`, or from chance."""

    name: str
    parent: str | None
    rounds: int
    rate: float
    seats: tuple[int, ...]  # drawn from evenly
    usual_stock: int
    teams: bool = False

    def draw_stocks(self, random: np.random.Generator) -> NDArray[np.int64]:
        """Mostly the usual size; also any other, and handicaps."""
        seats = int(random.choice(self.seats))
        sizes = random.integers(MIN_STOCK, max_stock(seats) + 1, seats)
        kind = random.random()
        if kind < 0.6:
            return np.full(seats, self.usual_stock)
        return np.full(seats, sizes[0]) if kind < 0.85 else sizes


COURSE = (
    Stage("duel", None, 32_000, 1.5e-4, seats=(2,), usual_stock=30),
    Stage("table", "duel", 10_000, 1.2e-4, seats=(3, 4, 4, 5, 6), usual_stock=20),
    Stage("partners", "table", 8_000, 1.2e-4, seats=(4, 4, 6), usual_stock=20, teams=True),
)
