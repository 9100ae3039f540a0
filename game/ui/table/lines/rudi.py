"""Rudi the hare, always in a hurry."""

from game.rules.phrase import Phrase

LINES = {
    "run": (
        Phrase("Zoom, zoom, zoom!"),
        Phrase("Full speed ahead!"),
        Phrase("Who needs brakes?"),
    ),
    "praise": (
        Phrase("Whoa, you’re quick!"),
        Phrase("That blew my ears back!"),
        Phrase("What a sprint!"),
    ),
    "completed": (
        Phrase("Twelve! Done! Next!"),
        Phrase("Pile finished in record time!"),
        Phrase("And that’s the finish line!"),
    ),
    "gift": (
        Phrase("A short cut! Thanks!"),
        Phrase("Green light! Off I go!"),
        Phrase("Thanks! Must dash!"),
    ),
    "blocked": (
        Phrase("Screeech! Brakes!"),
        Phrase("Oh no, a traffic jam!"),
        Phrase("Wait? Me? How does that work?"),
    ),
    "stop": (
        Phrase("Pit stop, everybody!"),
        Phrase("Even I can brake!"),
        Phrase("Red light! Just for a second."),
    ),
    "penalty": (
        Phrase("Oops, a flat tyre!"),
        Phrase("Quick, a card, and on we go!"),
        Phrase("Just tying my laces."),
    ),
    "last_card": (
        Phrase("The home straight!"),
        Phrase("One more hop!"),
        Phrase("I can see the finish!"),
    ),
    "rivals_last_card": (
        Phrase("Hey, who is that speedy?"),
        Phrase("Now I really have to run!"),
        Phrase("One card? Hurry, Rudi, hurry!"),
    ),
    "won": (
        Phrase("What a race! Again, quick!"),
        Phrase("Phew, I’m out of puff!"),
        Phrase("That calls for a carrot!"),
    ),
    "lost": (
        Phrase("Over already? Quick, deal again!"),
        Phrase("Maybe I was a bit too hasty."),
        Phrase("Good race! On your marks…"),
    ),
}
