"""What several screens say of a cup night."""

from game.progress.cup_night import ROUNDS
from game.rules.phrase import Phrase

CUP_NIGHT = Phrase("Cup night")
SCORING = Phrase("Each round gives you 1 point, and one more for everybody behind you.")


def round_of(number: int) -> Phrase:
    return Phrase("Cup night, round {number} of {all}", number=number, all=len(ROUNDS))


def points(count: int) -> Phrase:
    return Phrase("{n} point", "{n} points", n=count)
