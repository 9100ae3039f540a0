"""Alma the tortoise, the wise old champion."""

from game.rules.phrase import Phrase

LINES = {
    "run": (
        Phrase("Slowly, slowly, then all at once."),
        Phrase("Not bad for a hundred and twelve."),
        Phrase("Good things take their time."),
    ),
    "praise": (
        Phrase("Beautifully played, my dear."),
        Phrase("I couldn’t have done it better."),
        Phrase("I shall remember that one."),
    ),
    "completed": (
        Phrase("Every twelve began as a one."),
        Phrase("Step by step to the top."),
        Phrase("I never tire of a full pile."),
    ),
    "gift": (
        Phrase("How thoughtful, my dear."),
        Phrase("It pays to be patient."),
        Phrase("That warms my old shell."),
    ),
    "blocked": (
        Phrase("No matter. I have time."),
        Phrase("Ah, somebody is paying attention."),
        Phrase("I felt that through my shell!"),
    ),
    "stop": (
        Phrase("Let us not rush."),
        Phrase("Time for a cup of tea."),
        Phrase("A little rest does us all good."),
    ),
    "penalty": (
        Phrase("I have carried heavier things."),
        Phrase("Waiting is playing, too."),
        Phrase("All in good time."),
    ),
    "last_card": (
        Phrase("One small step to go."),
        Phrase("The last card is the slowest."),
        Phrase("Nearly home."),
    ),
    "rivals_last_card": (
        Phrase("My old heart is racing!"),
        Phrase("One card! Let me clean my glasses."),
        Phrase("This is why I love this game."),
    ),
    "won": (
        Phrase("I lost a thousand rounds first."),
        Phrase("Thank you for a lovely round."),
        Phrase("Come again soon. I’ll make tea."),
    ),
    "lost": (
        Phrase("One is never too old to learn."),
        Phrase("What a joy to see such play."),
        Phrase("These laurels are for sharing."),
    ),
}
