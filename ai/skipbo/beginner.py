"""The greedy player: the stock card first, then whatever fits."""

import random

from game.rules.skipbo.model import PASS, WILD, SkipBoMove, SkipBoView
from game.rules.skipbo.notation import discard


class Beginner:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, view: SkipBoView) -> SkipBoMove:
        builds = sorted(move for move in view.legal if move.is_build)
        from_stock = [move for move in builds if move.from_stock]
        without_wild = [move for move in builds if move.source.card != WILD]
        if choices := from_stock or without_wild or builds:
            return self._random.choice(choices)
        if not view.hand:
            return PASS
        piles = view.players[view.seat].discards
        slots = [slot for slot, pile in enumerate(piles) if not pile] or range(len(piles))
        return discard(max(view.hand), self._random.choice(slots))
