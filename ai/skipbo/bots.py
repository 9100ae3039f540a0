"""The four levels."""

from ai.bot import Bot
from ai.skipbo.beginner import Beginner
from ai.skipbo.casual import casual_line
from ai.skipbo.follower import LineFollower
from game.match.levels import LADDER, nearest_named


def make_bot(rung: int, seed: int) -> Bot:
    level = nearest_named(LADDER[rung - 1])
    if level == "beginner":
        return Beginner(seed)
    if level == "casual":
        return LineFollower(casual_line)
    # Imported late: the lower levels start faster without NumPy.
    from ai.skipbo.analysis import best_line
    from ai.skipbo.strong import strong_line

    if level == "strong":
        return LineFollower(strong_line)
    if level == "expert":
        return LineFollower(lambda view: best_line(view).moves)
    raise ValueError(f"there is no level {level!r}")
