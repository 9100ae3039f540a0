"""A seat's round in a few figures, and in one line to stand under the player's name."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from game.match.analysis import Decision, Habit, SeatReport, Swing
from game.rules.phrase import Phrase

HALVING_COST = 0.02
"""A decision's accuracy halves with each such share of a win that it gives away."""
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
) -> SeatReport:
    given_away = sum((each.cost for each in decisions), 0.0)
    return SeatReport(
        luck=luck,
        given_away=given_away,
        decisions=len(decisions),
        verdict=verdict(luck, given_away, len(decisions), any(each.mistake for each in decisions)),
        accuracy=fmean(0.5 ** (d.cost / HALVING_COST) for d in decisions) if decisions else None,
        habit=_costliest_habit(decisions, advice),
        turning_point=turning_point,
    )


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
