"""What each game contributes to the computer's side, imported only when it is needed."""

from importlib import import_module
from typing import NamedTuple

from ai.bot import Bot
from game.match.levels import number_of


class Entry(NamedTuple):
    bots: str
    """The module with `make_bot(rung, seed)`."""
    coach: str
    """The module with the coach's `EVALUATOR`."""


ENTRIES = {
    "skipbo": Entry("ai.skipbo.bots", "ai.coach.skipbo"),
    "stopgo": Entry("ai.stopgo.bots", "ai.coach.stopgo"),
}


def make_bot(game: str, level: str, seed: int) -> Bot:
    bot: Bot = import_module(ENTRIES[game].bots).make_bot(number_of(level), seed)
    return bot
