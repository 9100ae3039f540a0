"""Level 1, who plans nothing: the stock card if it fits, then whatever else does."""

from ai.skipbo.bots import discards
from game.rules.skipbo.model import PASS, WILD, SkipBoMove, SkipBoView


class Eager:
    def choose(self, view: SkipBoView) -> SkipBoMove:
        def appeal(move: SkipBoMove) -> tuple[bool, int, bool]:
            return move.from_stock, -view.build[move.slot], move.source.card != WILD

        if builds := sorted(move for move in view.legal if move.is_build):
            return max(builds, key=appeal)
        return discards.careless(view) if view.hand else PASS
