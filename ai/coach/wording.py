"""Words that the reasons of every game share."""

from ai.coach.evaluator import Cause
from game.rules.phrase import Phrase

CLOSE = Cause(
    Phrase("A close choice: the other way is about as good"), Phrase("This is about as good")
)
UNEXPLAINED = Cause(
    Phrase("The coach likes this way better, but cannot name one reason"),
    Phrase("The coach likes this way less, but cannot name one reason"),
)
_NO_OTHER = Phrase("There is no other choice here")
ONLY_CHOICE = Cause(_NO_OTHER, _NO_OTHER)


def how_often(share: float) -> Phrase:
    """As coarse as a few hundred samples warrant. Only exactly 0 and 1 are never and always."""
    if share in (0, 1):
        return Phrase("every time") if share else Phrase("never")
    if share < 0.035:
        return Phrase("hardly ever")
    if share >= 0.95:
        return Phrase("almost every time")
    if share < 0.365:
        nearest = min((3, 4, 5, 6, 8, 10, 20), key=lambda times: abs(1 / times - share))
        return Phrase("about 1 time in {times}", times=nearest)
    tenths = round(10 * share)
    return (
        Phrase("about half the time")
        if tenths == 5
        else Phrase("about {times} times in 10", times=tenths)
    )
