"""Stop & go +, as the window takes it."""

from game.rules.phrase import Phrase
from game.ui.games.stopgo import guide
from game.ui.games.stopgo.handling import StopGoTable
from game.ui.games.stopgo.lessons import LESSONS
from game.ui.games.stopgo.narration import StopGoNarration
from game.ui.games.stopgo.onlooker import StopGoOnlooker
from game.ui.games.stopgo.wishes import wishes_of
from game.ui.table.protocol import Game

GAME = Game(
    table=StopGoTable(),
    narration=StopGoNarration(),
    onlooker=StopGoOnlooker,
    summary=Phrase("Lay runs in four colours and be first to empty your hand."),
    special_cards=Phrase("S and +"),
    keys=[("1 – 4", Phrase("Put the card on a colour’s pile"))],
    rules=guide.RULES,
    tutorial=guide.TUTORIAL,
    notes={"auto_pass": Phrase("Stop & go +: pass for me when I cannot draw or lay a card")},
    lessons=LESSONS,
    wishes=wishes_of,
    puzzle_names={
        "go-out": Phrase("Win now"),
        "shut": Phrase("Shut out"),
        "ending": Phrase("Ending", context="kind of puzzle"),
    },
)
