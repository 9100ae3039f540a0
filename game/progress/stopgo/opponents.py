"""Each level's rating, how it plays, and how to beat it."""

from game.progress.protocol import Opponent
from game.rules.phrase import Phrase

OPPONENTS = (
    Opponent(
        1000,
        Phrase("Lays every card that fits."),
        Phrase("Lay just one card at a time, and let the piles come to you."),
    ),
    Opponent(
        1146,
        Phrase("Never waits, and lays a whole run at once."),
        Phrase("Hold back the last card of a run. The cards you need will come anyway."),
    ),
    Opponent(
        1299,
        Phrase("Always picks the colour with the most cards in hand."),
        Phrase("That colour gives the hand away. Hold your cards of it back."),
    ),
    Opponent(
        1462,
        Phrase("Never waits, and lays just one card on a pile."),
        Phrase("Lay cards that lead to your own, and keep the others as long as you may."),
    ),
    Opponent(
        1597,
        Phrase("While the draw pile lasts, lets you in only when forced to."),
        Phrase("Do the same, and make your harmless cards last as long as you can."),
    ),
    Opponent(
        1736,
        Phrase("Blocks your way with an S whenever it opens up."),
        Phrase("An S lasts only one turn. Keep a card of another colour ready."),
    ),
    Opponent(
        1904,
        Phrase("Saves every S for the very end."),
        Phrase("Count the S cards, and don’t let your finish hang on one pile."),
    ),
    Opponent(
        1995,
        Phrase("Counts the cards, and knows just which to hold back."),
        Phrase("Count too: with two players and no draw pile, you can work out the other hand."),
    ),
)
