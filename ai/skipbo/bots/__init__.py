"""The eight levels. None of them uses chance, so the seed makes no difference."""

from ai.bot import Bot
from ai.skipbo.bots import discards
from ai.skipbo.bots.follower import LineFollower
from ai.skipbo.bots.rules_of_thumb import DREAMY, HASTY, HOARDING, TIDY
from game.rules.skipbo.model import PASS, WILD, SkipBoMove, SkipBoView


class Beginner:
    """Plans nothing: the stock card if it fits, then whatever else does."""

    def choose(self, view: SkipBoView) -> SkipBoMove:
        def appeal(move: SkipBoMove) -> tuple[bool, int, bool]:
            return move.from_stock, -view.build[move.slot], move.source.card != WILD

        if builds := sorted(move for move in view.legal if move.is_build):
            return max(builds, key=appeal)
        return discards.careless(view) if view.hand else PASS


def make_bot(level_number: int, seed: int) -> Bot:
    if level_number == 1:
        return Beginner()
    if level_number <= 5:
        return LineFollower({2: HASTY, 3: DREAMY, 4: TIDY, 5: HOARDING}[level_number].line)
    # Imported late: the lower levels start faster without NumPy.
    from ai.skipbo.bots.biased import guarding_line, holding_back_line
    from ai.skipbo.bots.expert import experts_line

    return LineFollower({6: guarding_line, 7: holding_back_line, 8: experts_line}[level_number])
