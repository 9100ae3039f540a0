"""Skip-Bo, as the window takes it."""

from game.rules.phrase import Phrase
from game.rules.skipbo.play import POINTS_PER_CARD, WIN_POINTS
from game.ui.games.skipbo import guide
from game.ui.games.skipbo.handling import SkipBoTable
from game.ui.games.skipbo.lessons import LESSONS
from game.ui.games.skipbo.narration import SkipBoNarration
from game.ui.games.skipbo.onlooker import SkipBoOnlooker
from game.ui.games.skipbo.wishes import wishes_of
from game.ui.table.protocol import Game, Scoring

GAME = Game(
    table=SkipBoTable(),
    narration=SkipBoNarration(),
    onlooker=SkipBoOnlooker,
    summary=Phrase("Build from 1 to 12 and be first to empty your stock."),
    special_cards=Phrase("Wilds"),
    keys=[
        ("S", Phrase("Pick up the stock card")),
        ("1 – 4", Phrase("Put the card on a building pile")),
        ("5 – 8", Phrase("Put it on a discard pile, or pick up from one")),
    ],
    rules=guide.RULES,
    tutorial=guide.TUTORIAL,
    scoring=Scoring(WIN_POINTS, POINTS_PER_CARD),
    notes={
        "warn_everyone": Phrase("Skip-Bo: warn everyone whose stock card still fits"),
        "head_start": Phrase("Skip-Bo: fewer stock cards than the others."),
    },
    lessons=LESSONS,
    wishes=wishes_of,
    puzzle_names={
        "reach": Phrase("Reach it"),
        "win": Phrase("Win now"),
        "keep-wild": Phrase("Keep a wild"),
        "empty-hand": Phrase("Empty hand"),
        "block": Phrase("Block", context="kind of puzzle"),
        "guard": Phrase("Watch out"),
        "prepare": Phrase("Get ready"),
    },
)
