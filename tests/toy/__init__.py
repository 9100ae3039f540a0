"""The least that a game must be. This one package serves for every layer."""

from game.catalog import Entry
from game.progress.protocol import Opponent, Pace, Progress, RoundLength
from game.rules.phrase import Phrase
from game.ui.kit.art.cards import Face
from tests.toy.rules import Higher

ENTRY = Entry(rules=__name__, progress=__name__, window=__name__, computer=__name__)

RULES = Higher()
PROGRESS = Progress(
    [Opponent(1000 + 10 * n, Phrase("Lays any card"), Phrase("Go up")) for n in range(8)],
    clear_win=2,
    pace=Pace(lambda options, seats: RoundLength(options["cards"] * seats, 1, seats), 4, 1),
)
SHOWCASE = [Face(str(number), "red", petals=number) for number in (2, 5, 9)]
