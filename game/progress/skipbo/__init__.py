"""Skip-Bo's journey, records and badges."""

from game.progress.protocol import Handicap, Progress
from game.progress.skipbo.badges import BADGES
from game.progress.skipbo.opponents import OPPONENTS
from game.progress.skipbo.pace import PACE
from game.progress.skipbo.stages import ROUTE
from game.rules.skipbo.model import MIN_STOCK

PROGRESS = Progress(
    OPPONENTS,
    clear_win=5,
    pace=PACE,
    records=("longest_run", "most_stock", "comeback"),
    badges=BADGES,
    rated_stock=20,
    handicap=Handicap(MIN_STOCK, 0.85, lambda options: not options.get("teams")),
    route=ROUTE,
)
