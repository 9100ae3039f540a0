"""What is said of a badge that somebody has."""

from game.progress.badges import BRONZE, GOLD, SILVER
from game.progress.protocol import Badge
from game.rules.phrase import Phrase
from game.ui.kit.language import Text

METALS = {BRONZE: Phrase("Bronze"), SILVER: Phrase("Silver"), GOLD: Phrase("Gold")}


def what_was_done(badge: Badge, times: int) -> Text:
    return Phrase("{done}, {n} times", done=badge.done, n=times) if times > 1 else badge.done
