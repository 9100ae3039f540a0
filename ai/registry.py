"""What each game contributes to the computer's side, imported only when it is needed."""

from importlib import import_module
from typing import NamedTuple

from ai.bot import Bot


class Entry(NamedTuple):
    bots: str
    """The module with `make_bot(level, seed)`."""
    coach: str
    """The module with the coach's `EVALUATOR`."""
    race_pile: str
    """The kind of place that a player must empty to win."""


ENTRIES = {
    "skipbo": Entry("ai.skipbo.bots", "ai.coach.skipbo", "stock"),
    "stopgo": Entry("ai.stopgo.bots", "ai.coach.stopgo", "hand"),
}


def make_bot(game: str, level: str, seed: int) -> Bot:
    bot: Bot = import_module(ENTRIES[game].bots).make_bot(level, seed)
    return bot
