"""The eight levels. None of them uses chance, so the seed makes no difference."""

from ai.bot import Bot
from ai.skipbo.bots.eager import Eager
from ai.skipbo.bots.follower import LineFollower
from ai.skipbo.bots.thumb import DREAMY, HASTY, HOARDING, TIDY


def make_bot(level_number: int, seed: int) -> Bot:
    if level_number == 1:
        return Eager()
    if level_number <= 5:
        return LineFollower({2: HASTY, 3: DREAMY, 4: TIDY, 5: HOARDING}[level_number].line)
    # Imported late: the lower levels start faster without NumPy.
    from ai.skipbo.bots.biased import guards_line, sly_line
    from ai.skipbo.bots.expert import experts_line

    return LineFollower({6: guards_line, 7: sly_line, 8: experts_line}[level_number])
