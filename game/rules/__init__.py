"""What is legal. Pure: no files, no randomness, no window."""

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import AnyRules
from game.rules.skipbo import SKIPBO
from game.rules.stopgo import STOPGO

GAMES: dict[str, AnyRules] = {SKIPBO.name: SKIPBO, STOPGO.name: STOPGO}


def rules_for(name: str) -> AnyRules:
    if name not in GAMES:
        known = ", ".join(GAMES)
        raise Refusal(
            Phrase("Unknown game {name}; the games are {known}", name=repr(name[:24]), known=known)
        )
    return GAMES[name]
