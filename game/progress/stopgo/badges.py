"""The badges that only Stop & go + has."""

from game.progress.protocol import Badge
from game.rules.phrase import Phrase

BADGES = (
    Badge(
        6,
        "light",
        Phrase("Red light"),
        Phrase("Stop a pile with an S."),
        Phrase("Stopped a pile with an S"),
        lambda p, c: p.facts.stops[p.seat],
        more=(10, 35),
    ),
    Badge(
        18,
        "kite",
        Phrase("High flyer"),
        Phrase("Play 7 cards in one turn."),
        Phrase("Played 7 cards in one turn"),
        lambda p, c: p.facts.longest_run[p.seat] >= 7,
        unaided=True,
    ),
    Badge(
        19,
        "whale",
        Phrase("Big splash"),
        Phrase("Win a round by 5 cards or more."),
        Phrase("Won a round by 5 cards or more"),
        lambda p, c: p.lead >= 5,
        unaided=True,
    ),
)
