"""Pip the chick, an eager child."""

from game.rules.phrase import Phrase

LINES = {
    "run": (
        Phrase("Look, look! All by myself!"),
        Phrase("Wheee! So many cards!"),
        Phrase("Did everybody see that?"),
    ),
    "praise": (
        Phrase("Wow! Can you teach me that?"),
        Phrase("I want to play like you one day!"),
        Phrase("Again, again!"),
    ),
    "completed": (
        Phrase("Twelve! I can count that far!"),
        Phrase("That pile is taller than me!"),
        Phrase("All the way to the top! Peep!"),
    ),
    "gift": (
        Phrase("For me? Really?"),
        Phrase("Is it my birthday?"),
        Phrase("Ooh, thank you, thank you!"),
    ),
    "blocked": (
        Phrase("Peep! Now what?"),
        Phrase("Oh! You can do that?"),
        Phrase("Whoops, my shell wobbled!"),
    ),
    "stop": (
        Phrase("Stop! I always wanted to say that."),
        Phrase("S is for stop. I know that one!"),
        Phrase("I’m the traffic light!"),
    ),
    "penalty": (
        Phrase("Ooh, another card for me!"),
        Phrase("My wings are getting full."),
        Phrase("Next time, for sure!"),
    ),
    "last_card": (
        Phrase("Only one more! Peep, peep!"),
        Phrase("One card! I can’t sit still!"),
        Phrase("Nearly, nearly, nearly!"),
    ),
    "rivals_last_card": (
        Phrase("Only one left? I can’t look!"),
        Phrase("This is so exciting!"),
        Phrase("Wait for me!"),
    ),
    "won": (
        Phrase("I have to tell my mum!"),
        Phrase("Hooray! Can we play again?"),
        Phrase("Best day since I hatched!"),
    ),
    "lost": (
        Phrase("That was fun! One more?"),
        Phrase("I learned something new!"),
        Phrase("I’m not a bit tired yet!"),
    ),
}
