"""The badges that only Skip-Bo has."""

from game.progress.protocol import Badge
from game.rules.phrase import Phrase

BADGES = (
    Badge(
        4,
        "acorn",
        Phrase("Acorn"),
        Phrase("Play a card from your stock."),
        Phrase("Played a card from the stock"),
        lambda p, c: p.facts.from_stock[p.seat],
        more=(20, 70),
    ),
    Badge(
        5,
        "balloon",
        Phrase("Empty hands"),
        Phrase("Play your whole hand, and get five new cards."),
        Phrase("Played the whole hand, and got five new cards"),
        lambda p, c: p.facts.hands[p.seat],
        more=(8, 35),
    ),
    Badge(
        9,
        "cherries",
        Phrase("Good team"),
        Phrase("Win a round with a partner."),
        Phrase("Won a round with a partner"),
        lambda p, c: p.won and len(p.summary.side_of(p.seat)) > 1,
        more=(4, 12),
    ),
    Badge(
        16,
        "fireworks",
        Phrase("Fireworks"),
        Phrase("Play 7 stock cards in one turn."),
        Phrase("Played 7 stock cards in one turn"),
        lambda p, c: p.facts.most_stock[p.seat] >= 7,
        unaided=True,
    ),
    Badge(
        17,
        "caterpillar",
        Phrase("Caterpillar"),
        Phrase("Play 20 cards in one turn."),
        Phrase("Played 20 cards in one turn"),
        lambda p, c: p.facts.longest_run[p.seat] >= 20,
        unaided=True,
    ),
)
