"""Emil the penguin, tidy and very polite."""

from game.rules.phrase import Phrase

LINES = {
    "run": (
        Phrase("All in perfect order."),
        Phrase("One after the other, please."),
        Phrase("There. Much tidier."),
    ),
    "praise": (
        Phrase("Hats off to you!"),
        Phrase("Very neatly done."),
        Phrase("Spotless. My compliments!"),
    ),
    "completed": (
        Phrase("One to twelve. How satisfying."),
        Phrase("A full dozen, neatly stacked."),
        Phrase("That one can be filed away."),
    ),
    "gift": (
        Phrase("Most kind of you."),
        Phrase("Much obliged!"),
        Phrase("Delivered right on time."),
    ),
    "blocked": (
        Phrase("Oh dear, my bow tie has slipped."),
        Phrase("That was not on my list."),
        Phrase("Very well, I shall queue."),
    ),
    "stop": (
        Phrase("Closed for cleaning."),
        Phrase("One moment, if you please."),
        Phrase("This pile is on ice."),
    ),
    "penalty": (
        Phrase("One more to sort."),
        Phrase("Rules are rules."),
        Phrase("And I had just tidied up."),
    ),
    "last_card": (
        Phrase("Just one left to put away."),
        Phrase("Almost spick and span."),
        Phrase("May I announce: the last card."),
    ),
    "rivals_last_card": (
        Phrase("Keep cool, Emil."),
        Phrase("Goodness, only one card left!"),
        Phrase("It’s getting warm in this suit."),
    ),
    "won": (
        Phrase("All tidied up. Thank you, everyone!"),
        Phrase("It was a pleasure."),
        Phrase("A most orderly round."),
    ),
    "lost": (
        Phrase("I raise my hat. Well played!"),
        Phrase("Allow me to tidy the cards."),
        Phrase("Charming company, as always."),
    ),
}
