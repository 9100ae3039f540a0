"""The greedy player: the stock card first, then whatever fits."""

import random

from game.rules.protocol import Move
from game.rules.skipbo.model import PASS, WILD, SkipBoView


class Beginner:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: SkipBoView) -> Move:
        builds = sorted(move for move in view.legal if ">b" in move)
        from_stock = [move for move in builds if move.startswith(("s", "ps"))]
        without_wild = [move for move in builds if not move.startswith(f"h{WILD}>")]
        if choices := from_stock or without_wild or builds:
            return self._random.choice(choices)
        if not view.hand:
            return PASS
        piles = view.players[view.seat].discards
        slots = [slot for slot, pile in enumerate(piles) if not pile] or range(len(piles))
        return f"h{max(view.hand)}>d{self._random.choice(slots) + 1}"
