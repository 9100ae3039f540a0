"""Finds a game's computer players, importing them only when they are needed."""

from importlib import import_module

from ai.bot import Bot

_BOT_MODULES = {"skipbo": "ai.skipbo.bots", "stopgo": "ai.stopgo.bots"}


def make_bot(game: str, level: str, seed: int) -> Bot:
    bot: Bot = import_module(_BOT_MODULES[game]).make_bot(level, seed)
    return bot
