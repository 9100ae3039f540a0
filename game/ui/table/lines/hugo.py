"""Hugo the hamster, who saves everything for later."""

from game.rules.phrase import Phrase

LINES = {
    "run": (
        Phrase("That’s what I was saving for!"),
        Phrase("Out of the pantry with you!"),
        Phrase("My cheeks feel so light!"),
    ),
    "praise": (
        Phrase("Where were you keeping all those?"),
        Phrase("What a harvest!"),
        Phrase("You’d make a fine hamster!"),
    ),
    "completed": (
        Phrase("A full dozen. Yum!"),
        Phrase("Can I keep that pile?"),
        Phrase("Stuffed full, just like me."),
    ),
    "gift": (
        Phrase("Ooh, a little treat!"),
        Phrase("I never say no to that."),
        Phrase("Better than a sunflower seed!"),
    ),
    "blocked": (
        Phrase("Oh, crumbs!"),
        Phrase("Who shut the pantry door?"),
        Phrase("I need a snack after that."),
    ),
    "stop": (
        Phrase("I’m saving this pile for later."),
        Phrase("Lid on, to keep it fresh."),
        Phrase("Snack break!"),
    ),
    "penalty": (
        Phrase("One more for the winter."),
        Phrase("It may come in handy."),
        Phrase("There’s still room in my cheeks."),
    ),
    "last_card": (
        Phrase("Down to the last crumb!"),
        Phrase("Must I give up the last one too?"),
        Phrase("The cupboard is nearly bare!"),
    ),
    "rivals_last_card": (
        Phrase("I nearly dropped my peanut!"),
        Phrase("One card? I’m nibbling my claws!"),
        Phrase("How can anyone manage with one?"),
    ),
    "won": (
        Phrase("Saving pays! Seeds for everyone!"),
        Phrase("I’ll keep this one for the winter."),
        Phrase("That has made me hungry!"),
    ),
    "lost": (
        Phrase("At least I still have cards!"),
        Phrase("I’m saving my win for later."),
        Phrase("A quick snack, then another?"),
    ),
}
