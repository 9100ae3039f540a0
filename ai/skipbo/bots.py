"""The four levels."""

from ai.bot import Bot
from ai.skipbo.beginner import Beginner
from ai.skipbo.casual import Casual


def make_bot(level: str, seed: int) -> Bot:
    return Beginner(seed) if level == "beginner" else Casual()
