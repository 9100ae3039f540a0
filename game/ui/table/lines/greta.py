"""Greta the dog, who guards the piles."""

from game.rules.phrase import Phrase

LINES = {
    "run": (
        Phrase("Forward, march!"),
        Phrase("Cards, heel!"),
        Phrase("I picked up the scent!"),
    ),
    "praise": (
        Phrase("Woof! I salute you."),
        Phrase("You deserve a medal for that."),
        Phrase("You slipped right past me!"),
    ),
    "completed": (
        Phrase("All twelve present and correct!"),
        Phrase("Pile safely brought home."),
        Phrase("Good pile. Sit!"),
    ),
    "gift": (
        Phrase("Somebody left the gate open!"),
        Phrase("Now my tail is wagging."),
        Phrase("A bone for me? Thank you!"),
    ),
    "blocked": (
        Phrase("Well guarded!"),
        Phrase("Hey, blocking is my job!"),
        Phrase("All right. Sit and stay."),
    ),
    "stop": (
        Phrase("Halt! Nobody gets past."),
        Phrase("I’m guarding this pile."),
        Phrase("Road closed. Woof!"),
    ),
    "penalty": (
        Phrase("I’ll fetch one, then."),
        Phrase("Nothing to report."),
        Phrase("I’m staying at my post."),
    ),
    "last_card": (
        Phrase("One card left to guard."),
        Phrase("My watch is nearly over."),
        Phrase("I can smell the finish!"),
    ),
    "rivals_last_card": (
        Phrase("Alert! Only one card left!"),
        Phrase("Ears up, everybody!"),
        Phrase("Now I won’t even blink."),
    ),
    "won": (
        Phrase("Duty done. Who’s for a walk?"),
        Phrase("You kept me on my paws!"),
        Phrase("Woof! Good work, everybody."),
    ),
    "lost": (
        Phrase("Fair and square. Shake paws!"),
        Phrase("I must have blinked."),
        Phrase("Ready for the next watch!"),
    ),
}
