"""Finds the parts of a game's package, and imports each only when it is needed.

Every game has `bots`. It may lack `coach`, `miner`, `habits` and `training`.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from ai.bot import Bot
from game.catalog import ENTRIES
from game.match.levels import number_of


def has(game: str, part: str) -> bool:
    return find_spec(f"{ENTRIES[game].computer}.{part}") is not None


def games_with(part: str) -> list[str]:
    return [game for game in ENTRIES if has(game, part)]


def load(game: str, part: str) -> Any:
    return import_module(f"{ENTRIES[game].computer}.{part}")


def make_bot(game: str, level: str, seed: int) -> Bot:
    bot: Bot = load(game, "bots").make_bot(number_of(level), seed)
    return bot
