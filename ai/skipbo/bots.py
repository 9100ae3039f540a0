"""The eight rungs. None of them uses chance, so the seed makes no difference."""

from ai.bot import Bot
from ai.skipbo.eager import Eager
from ai.skipbo.follower import LineFollower
from ai.skipbo.thumb import DREAMY, HASTY, HOARDING, TIDY


def make_bot(rung: int, seed: int) -> Bot:
    if rung == 1:
        return Eager()
    if rung <= 5:
        return LineFollower({2: HASTY, 3: DREAMY, 4: TIDY, 5: HOARDING}[rung].line)
    # Imported late: the lower rungs start faster without NumPy.
    from ai.skipbo.champion import champions_line
    from ai.skipbo.habits import guards_line, sly_line

    return LineFollower({6: guards_line, 7: sly_line, 8: champions_line}[rung])
