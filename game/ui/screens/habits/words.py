"""A habit's cost and trend in words."""

from game.progress.habits import Habit
from game.progress.trend import FEWEST_ROUNDS, Trend, Way
from game.rules.phrase import Phrase

_TOO_EARLY = Phrase("Too early to tell")
WAYS: dict[Way, Phrase] = {
    "too few rounds": _TOO_EARLY,
    "too few slips": _TOO_EARLY,
    "better": Phrase("Getting better"),
    "worse": Phrase("More often lately"),
    "unclear": Phrase("No clear change"),
}


def cost(habit: Habit) -> Phrase:
    points = round(100 * habit.cost)
    if points < 1:
        return Phrase("Costs under 1% a round")
    return Phrase("Costs {value}% a round", value=points)


def grounds(trend: Trend) -> Phrase:
    if trend.way == "too few rounds":
        return Phrase(
            "To see whether it is improving, I need {needed} rounds that you played without help. "
            "So far I have {count}.",
            needed=FEWEST_ROUNDS,
            count=trend.rounds,
        )
    if trend.way == "too few slips":
        return Phrase("It has happened too rarely to see whether it is improving.")
    return Phrase("Slips in 100 choices, over your last {count} rounds:", count=trend.rounds)
