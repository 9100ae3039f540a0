"""What is legal. Pure: no files, no randomness, no window."""

from game.catalog import ByGame
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import AnyRules

GAMES = ByGame[AnyRules]("rules", "RULES")


def rules_for(name: str) -> AnyRules:
    """By its name or its printed title, in any letter case."""
    if name in GAMES:
        return GAMES[name]
    for rules in GAMES.values():
        if _letters(name) in (rules.name, _letters(rules.title)):
            return rules
    known = ", ".join(GAMES)
    raise Refusal(
        Phrase("Unknown game {name}; the games are {known}", name=repr(name[:24]), known=known)
    )


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
