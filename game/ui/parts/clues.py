"""Where to look for a better move, by the coach's theme. A clue names no card, so that a second
try is still the player's own."""

from game.rules.phrase import Phrase

CLUES = {
    "reach": Phrase("Look for every way to your stock card."),
    "guard": Phrase("Look at the other stock cards: whom are you helping?"),
    "watch": Phrase("Look at the others’ discard piles: what could they build next?"),
    "block": Phrase("Can you build past somebody’s stock card?"),
    "wilds": Phrase("Think about what a wild is best used for."),
    "discards": Phrase("Look at your discard piles: which cards can you get at afterwards?"),
    "clear": Phrase("Which of your discards could you build, and what lies below it?"),
    "peek": Phrase("Which of these cards could wait until you see your next stock card?"),
    "refill": Phrase("Think about how many new cards you will draw."),
    "prepare": Phrase("Which cards lead to your stock card?"),
    "partner": Phrase("Look at your partner’s cards, too."),
    "gate": Phrase("Which of your cards are the others waiting for?"),
    "own-way": Phrase("Which card opens the way for your own cards?"),
    "spare": Phrase("Will you still have a safe move later?"),
    "hoard": Phrase("Which card will you need more later than now?"),
    "penalty": Phrase("Would a penalty card help you here, or hurt you?"),
    "stop": Phrase("Think about the best moment for an S."),
    "plus": Phrase("Think about the best moment for a +."),
    "finish": Phrase("How many turns do you need to lay all your cards?"),
    "count": Phrase("Count it through: who can lay what, and when?"),
}
