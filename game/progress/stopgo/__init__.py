"""The journey, records and badges of Stop & go +."""

from game.progress.protocol import Progress
from game.progress.stopgo.badges import BADGES
from game.progress.stopgo.opponents import OPPONENTS
from game.progress.stopgo.pace import PACE
from game.progress.stopgo.stages import ROUTE

PROGRESS = Progress(
    OPPONENTS,
    clear_win=3,
    pace=PACE,
    badges=BADGES,
    route=ROUTE,
    cup_options={"always_lay": True, "must_lay": False},
)
