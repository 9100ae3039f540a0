"""How each rung plays, in one sentence. The bots' tests show that each is true."""

from game.rules.phrase import Phrase

_HABITS = {
    "skipbo": (
        Phrase("Plays every card that fits, without a plan."),
        Phrase("Spends wild cards at once."),
        Phrase("Never looks at your stock."),
        Phrase("Keeps the discard piles in order."),
        Phrase("Saves every wild card for the stock."),
        Phrase("Blocks the next player’s stock card whenever possible."),
        Phrase("Holds cards back and waits for one big turn."),
        Phrase("Counts the cards and plans the whole turn."),
    ),
    "stopgo": (
        Phrase("Lays every card that fits."),
        Phrase("Never waits, and lays a whole run at once."),
        Phrase("Always picks the colour with the most cards in hand."),
        Phrase("Never waits, and lays just one card on a pile."),
        Phrase("Keeps the cards you need until the draw pile is gone."),
        Phrase("Blocks your way with an S whenever it opens up."),
        Phrase("Saves every S for the very end."),
        Phrase("Counts the cards, and knows just when to wait."),
    ),
}


def habit(game: str, rung: int) -> Phrase:
    return _HABITS[game][rung - 1]
