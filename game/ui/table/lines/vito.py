"""Vito the raccoon, who always has a plan."""

from game.rules.phrase import Phrase

LINES = {
    "run": (
        Phrase("All according to plan."),
        Phrase("And now for my next trick…"),
        Phrase("Ta-da! Nothing up my sleeve."),
    ),
    "praise": (
        Phrase("Clever! I’m writing that down."),
        Phrase("I wish I had thought of that."),
        Phrase("A masterpiece. Bravo!"),
    ),
    "completed": (
        Phrase("Twelve. Click, the safe is open."),
        Phrase("Another pile in the bag."),
        Phrase("Step twelve: take a bow."),
    ),
    "gift": (
        Phrase("Well, well, an open window."),
        Phrase("I’ll just borrow that."),
        Phrase("Even better than my plan!"),
    ),
    "blocked": (
        Phrase("Time for plan B."),
        Phrase("Caught in the act!"),
        Phrase("Who has been reading my notes?"),
    ),
    "stop": (
        Phrase("A small part of a big plan."),
        Phrase("I’ll just lock this one."),
        Phrase("Now, where did that S come from?"),
    ),
    "penalty": (
        Phrase("Let’s call it part of the plan."),
        Phrase("A little detour."),
        Phrase("Back to the drawing board."),
    ),
    "last_card": (
        Phrase("And now, the grand finale."),
        Phrase("One card. On tiptoe now…"),
        Phrase("The last page of my plan."),
    ),
    "rivals_last_card": (
        Phrase("One card? I need a new plan!"),
        Phrase("The plot thickens!"),
        Phrase("Think, Vito, think!"),
    ),
    "won": (
        Phrase("You made me use my best plan!"),
        Phrase("A plan, and a pinch of luck."),
        Phrase("A pleasure plotting with you."),
    ),
    "lost": (
        Phrase("Outfoxed! And I’m a raccoon."),
        Phrase("I already have a new plan."),
        Phrase("What a twist! I loved it."),
    ),
}
