"""The journey, records and badges of Stop & go +."""

from game.progress.protocol import Progress
from game.progress.stopgo.badges import BADGES
from game.progress.stopgo.opponents import OPPONENTS
from game.progress.stopgo.pace import PACE

PROGRESS = Progress(OPPONENTS, clear_win=3, pace=PACE, badges=BADGES)
