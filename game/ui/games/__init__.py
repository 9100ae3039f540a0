"""Each game's face in the window. A new game is registered here."""

from game.ui.games import skipbo, stopgo
from game.ui.games.protocol import Game

GAMES: dict[str, Game] = {"skipbo": skipbo.GAME, "stopgo": stopgo.GAME}
