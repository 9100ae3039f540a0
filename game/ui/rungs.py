"""How each rung plays, in one sentence. The bots' tests show that each is true."""

from game.rules.phrase import Phrase

_HABITS = {
    "skipbo": (
        Phrase("Plays every card that fits, right away."),
        Phrase("Spends wilds at once."),
        Phrase("Never looks at your stock."),
        Phrase("Keeps the discard piles tidy."),
        Phrase("Hoards wilds for the stock card."),
        Phrase("Guards against your stock card."),
        Phrase("Plans the whole turn ahead."),
        Phrase("Thinks about your next turn, too."),
    ),
    "stopgo": (
        Phrase("Lays the longest run right away."),
        Phrase("Always lays a whole run."),
        Phrase("Only has eyes for one colour."),
        Phrase("Lays just one card on each pile."),
        Phrase("Would rather draw than let you in."),
        Phrase("Blocks a pile before you can use it."),
        Phrase("Saves every S for the finish."),
        Phrase("Works out the ending to the last card."),
    ),
}


def habit(game: str, rung: int) -> Phrase:
    return _HABITS[game][rung - 1]
