"""Skip-Bo in the window."""

from game.rules.phrase import Phrase
from game.ui.games.protocol import Game
from game.ui.games.skipbo import guide
from game.ui.games.skipbo.handling import SkipBoTable

GAME = Game(
    table=SkipBoTable(),
    summary=Phrase("Build from 1 to 12 and be first to empty your stock."),
    special_cards=Phrase("Wilds"),
    keys=[
        ("S", Phrase("Pick up the stock card")),
        ("1 – 4", Phrase("Put the card on a building pile")),
        ("5 – 8", Phrase("Put it on a discard pile, or pick up from one")),
    ],
    rules=guide.RULES,
    tutorial=guide.TUTORIAL,
)
