"""Where each character lives, and what they say as a traveller comes and goes."""

from typing import NamedTuple

from game.rules.phrase import Phrase


class Home(NamedTuple):
    key: str
    name: Phrase
    greeting: Phrase
    farewell: Phrase


HOMES = (
    Home(
        "farm",
        Phrase("Sunny Farm"),
        Phrase("Peep! A visitor! Will you play with me?"),
        Phrase("You’re so good! Run along to Rudi’s garden. He hates to wait."),
    ),
    Home(
        "garden",
        Phrase("Carrot Garden"),
        Phrase("There you are at last! Quick, sit down!"),
        Phrase("Too fast for me! Hop on to Luna’s meadow, and don’t wake the lambs."),
    ),
    Home(
        "meadow",
        Phrase("Moonlit Meadow"),
        Phrase("Oh, hello. I just dreamed that you would come."),
        Phrase("What a lovely game. Follow the stars to Emil, and take a scarf."),
    ),
    Home(
        "ice",
        Phrase("Ice Palace"),
        Phrase("How kind of you to call. Do wipe your feet."),
        Phrase("Splendidly played. Hugo expects you for tea, in his pantry."),
    ),
    Home(
        "pantry",
        Phrase("The Pantry"),
        Phrase("Come in! I’ve saved you a seat, and a nut."),
        Phrase("Take a snack for the road. It’s a long way to Greta’s harbour."),
    ),
    Home(
        "harbour",
        Phrase("Lighthouse Harbour"),
        Phrase("Halt! Nobody passes without a game."),
        Phrase("You may pass. Watch your pockets up on Vito’s rooftops."),
    ),
    Home(
        "rooftops",
        Phrase("The Rooftops"),
        Phrase("Psst, up here! I knew that you would find me."),
        Phrase("That was not in my plan. Here is the secret way to Alma."),
    ),
    Home(
        "summit",
        Phrase("The Summit"),
        Phrase("You have come a long way, my dear. Take your time."),
        Phrase("I have nothing left to teach you. Come back whenever you like."),
    ),
)
"""By level."""
