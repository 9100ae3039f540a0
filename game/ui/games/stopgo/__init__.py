"""Stop & go + in the window."""

from game.rules.phrase import Phrase
from game.ui.games.protocol import Game
from game.ui.games.stopgo import guide
from game.ui.games.stopgo.handling import StopGoTable

GAME = Game(
    table=StopGoTable(),
    summary=Phrase("Lay runs in four colours and be first to empty your hand."),
    special_cards=Phrase("S and +"),
    keys=[("1 – 4", Phrase("Put the card on a colour’s pile"))],
    rules=guide.RULES,
    tutorial=guide.TUTORIAL,
)
