"""Each level's rating, how it plays, and how to beat it."""

from game.progress.protocol import Opponent
from game.rules.phrase import Phrase

OPPONENTS = (
    Opponent(
        1000,
        Phrase("Plays every card that fits, without a plan."),
        Phrase("Build towards your stock card, and keep the cards that don’t help."),
    ),
    Opponent(
        1109,
        Phrase("Spends wild cards at once."),
        Phrase("Keep your own wilds until they get you to your stock card."),
    ),
    Opponent(
        1208,
        Phrase("Never looks at your stock."),
        Phrase("Keep the cards just below your stock card ready. Nobody will block you."),
    ),
    Opponent(
        1287,
        Phrase("Keeps the discard piles in order."),
        Phrase("Those piles show what comes next. Don’t build up to their top cards."),
    ),
    Opponent(
        1373,
        Phrase("Saves every wild card for the stock."),
        Phrase("A wild can fill a gap, so stop well short of that stock card."),
    ),
    Opponent(
        1443,
        Phrase("Blocks the next player’s stock card whenever possible."),
        Phrase("Expect no presents. Collect a run that reaches your stock card from far away."),
    ),
    Opponent(
        1535,
        Phrase("Holds cards back and waits for one big turn."),
        Phrase("Watch the discard piles for a run, and build past the place where it starts."),
    ),
    Opponent(
        1607,
        Phrase("Counts the cards and plans the whole turn."),
        Phrase("Plan your whole turn before you lay a card. A short game gives luck a chance."),
    ),
)
