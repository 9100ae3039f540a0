"""A seat's round in a few figures, and in one line to stand under the player's name."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from game.match.analysis import Decision, Habit, SeatReport, Swing
from game.match.marks import is_slip, that_mattered
from game.rules.phrase import Phrase

HALVING_COST = 0.02
"""A decision's accuracy halves with each such share of a win that it gives away."""
DOUBLING_COST = 0.1
"""A decision weighs once more in the accuracy for each such share, so a thrown round shows."""
COSTLY_HABIT = 0.03
NOTABLE_LUCK = 0.15
COSTLY = 0.25
"""All three in shares of a win."""

_CLEAN = (
    Phrase("No clear mistake, but the cards were unkind"),
    Phrase("No clear mistake, with ordinary cards"),
    Phrase("No clear mistake, and the cards were kind"),
)
_SLIPS = (
    Phrase("Gave a little away, and the cards were unkind"),
    Phrase("Gave a little away, with ordinary cards"),
    Phrase("Gave a little away, but the cards were kind"),
)
_COSTLY = (
    Phrase("Costly choices, and the cards were unkind too"),
    Phrase("Costly choices, with ordinary cards"),
    Phrase("Costly choices, though the cards were kind"),
)


def verdict(luck: float, given_away: float, decisions: int, erred: bool) -> Phrase:
    if not decisions:
        return Phrase("No choice to make so far")
    by_luck = _CLEAN if not erred else _SLIPS if given_away < COSTLY else _COSTLY
    return by_luck[1 + (luck >= NOTABLE_LUCK) - (luck <= -NOTABLE_LUCK)]


def report(
    decisions: Sequence[Decision],
    luck: float,
    turning_point: Swing | None,
    advice: Mapping[str, Phrase],
    thrown: bool = False,
    likeness: tuple[float, ...] = (),
) -> SeatReport:
    given_away = sum((each.cost for each in decisions), 0.0)
    usual = verdict(luck, given_away, len(decisions), any(map(is_slip, decisions)))
    return SeatReport(
        luck=luck,
        given_away=given_away,
        decisions=len(decisions),
        verdict=Phrase("One choice gave the round away") if thrown else usual,
        accuracy=_accuracy(that_mattered(decisions)) if decisions else None,
        habit=_costliest_habit(decisions, advice),
        turning_point=turning_point,
        likeness=likeness,
    )


def _accuracy(decisions: Sequence[Decision]) -> float:
    """A slip scores half at most, however little was left to lose."""
    scores = [0.5 ** max(each.cost / HALVING_COST, is_slip(each)) for each in decisions]
    return fmean(scores, [1 + each.cost / DOUBLING_COST for each in decisions])


def _costliest_habit(decisions: Sequence[Decision], advice: Mapping[str, Phrase]) -> Habit | None:
    by_theme: dict[str, list[Decision]] = defaultdict(list)
    for each in sorted(decisions, key=lambda each: -each.cost):
        if each.theme and each.cost:
            by_theme[each.theme].append(each)
    habits = [
        Habit(theme, advice[theme], sum(d.cost for d in found), tuple(d.step for d in found))
        for theme, found in by_theme.items()
    ]
    return max((h for h in habits if h.cost >= COSTLY_HABIT), key=lambda h: h.cost, default=None)
