"""What is trained, in which order, and on which set-ups."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.rules.skipbo.model import MIN_STOCK


@dataclass(frozen=True)
class Stage:
    """One network's training. See `run.starting_weights` for what its `parent` gives it."""

    name: str
    parent: str | None
    rounds: int
    rate: float
    seats: tuple[int, ...]  # drawn from evenly
    usual_stock: int
    teams: bool = False
    head_start: int = 0
    """As how many rounds the starting weights count in the average."""

    def draw_set_up(self, random: np.random.Generator) -> tuple[NDArray[np.int64], int]:
        """The stocks and the number of decks: mostly the usual; also any other, and handicaps."""
        seats = int(random.choice(self.seats))
        crowded = seats > 4
        decks = 1 + int(random.random() < (0.6 if crowded else 0.05))
        largest = 20 if crowded and decks == 1 else 30
        sizes = random.integers(MIN_STOCK, largest + 1, seats)
        kind = random.random()
        if kind < 0.6:
            return np.full(seats, largest if crowded else self.usual_stock), decks
        return np.full(seats, sizes[0]) if kind < 0.85 else sizes, decks


FIRST_STAGES: tuple[Stage, ...] = (
    Stage("duel", None, 32_000, 1.5e-4, seats=(2,), usual_stock=30),
    Stage("table", "duel", 10_000, 1.2e-4, seats=(3, 4, 4, 5, 6), usual_stock=20),
    Stage("partners", "table", 8_000, 1.2e-4, seats=(4, 4, 6), usual_stock=20, teams=True),
)
FURTHER_STAGES = (
    Stage("duel", None, 80_000, 1e-4, (2,), 30, head_start=12_000),
    Stage("table", "duel", 4_000, 1e-4, (3, 4, 4, 4, 5, 6), 20, head_start=6_000),
    Stage("partners", "duel", 4_000, 1e-4, (4, 4, 4, 6), 20, teams=True, head_start=6_000),
)
"""For networks that are trained already."""
