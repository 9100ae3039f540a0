"""Luna the sheep, lost in her own dreams."""

from game.rules.phrase import Phrase

LINES = {
    "run": (
        Phrase("Oh, was that all me?"),
        Phrase("Just like counting sheep…"),
        Phrase("I’m floating on a cloud."),
    ),
    "praise": (
        Phrase("Like a shower of shooting stars!"),
        Phrase("How lovely. Am I dreaming?"),
        Phrase("Oh! That woke me up."),
    ),
    "completed": (
        Phrase("Twelve. Midnight already?"),
        Phrase("Sleep well, little pile."),
        Phrase("As round as the full moon."),
    ),
    "gift": (
        Phrase("Just what I dreamed of."),
        Phrase("The stars are kind to me."),
        Phrase("Oh, where did that come from?"),
    ),
    "blocked": (
        Phrase("A cloud in front of my moon…"),
        Phrase("Baa. Did I miss something?"),
        Phrase("Then I’ll dream a little longer."),
    ),
    "stop": (
        Phrase("Shh, this pile is sleeping."),
        Phrase("Time for a little nap."),
        Phrase("Let’s all look at the stars."),
    ),
    "penalty": (
        Phrase("Oh, was it my turn?"),
        Phrase("What a pretty card."),
        Phrase("I was miles away."),
    ),
    "last_card": (
        Phrase("One last little star."),
        Phrase("Where did all my cards go?"),
        Phrase("One card. I’ll make a wish."),
    ),
    "rivals_last_card": (
        Phrase("Oh, is it nearly over?"),
        Phrase("One card? When did that happen?"),
        Phrase("My wool is all tingly."),
    ),
    "won": (
        Phrase("Oh, I won? How lovely."),
        Phrase("It was written in the stars."),
        Phrase("Please don’t wake me up."),
    ),
    "lost": (
        Phrase("It was a lovely dream anyway."),
        Phrase("The cards were so pretty."),
        Phrase("Is it over? I was so cosy."),
    ),
}
