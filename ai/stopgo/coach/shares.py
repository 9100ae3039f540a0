"""What the lesser parts of a turn cost, in words and without percentages."""

from collections.abc import Sequence

from ai.stopgo.bits import pluses_in, size, stops_in
from ai.stopgo.coach.parts import Part
from ai.stopgo.coach.words import doing, run
from game.rules.phrase import Phrase

_LEAST_COST = 0.015
_SHARES = (
    (0.7, Phrase("almost as much")),
    (0.37, Phrase("about half as much")),
    (0.18, Phrase("about a quarter as much")),
    (0.0, Phrase("a little too")),
)


def worth_naming(parts: Sequence[Part]) -> list[Part]:
    return [part for part in parts if part.cost >= _LEAST_COST]


def with_others(reason: Phrase, main: Part, others: Sequence[Part]) -> Phrase:
    """The reason for the costliest part, followed by the next one or two."""
    second, *rest = others
    cost = Phrase("{other} would cost {share}", other=_doing(second), share=_share(second, main))
    if rest and _share(rest[0], main) == _share(second, main):
        return Phrase(
            "{reason}. And {other} and {third} would each cost {share}",
            reason=reason,
            other=_doing(second),
            third=_doing(rest[0]),
            share=_share(second, main),
        )
    if rest:
        return Phrase(
            "{reason}. And {cost}, {third} {less}",
            reason=reason,
            cost=cost,
            third=_doing(rest[0]),
            less=_share(rest[0], main),
        )
    better, worse = second.trial
    if opened := worse.openings(better):
        freed = run(opened[0].freed)
        return Phrase(
            "{reason}. And {cost}: it frees the {freed}", reason=reason, cost=cost, freed=freed
        )
    if safe := size(worse.only(better)):
        return Phrase(
            "{reason}. And {cost}: it uses up a safe move",
            "{reason}. And {cost}: it uses up {n} safe moves",
            reason=reason,
            cost=cost,
            n=safe,
        )
    return Phrase("{reason}. And {cost}", reason=reason, cost=cost)


def with_extras(drawback: Phrase, others: Sequence[Part]) -> Phrase:
    """In a list of turns, this sets one apart from the same without its S or +."""
    for better, worse in (part.trial for part in others):
        if stops_in(worse.hand) < stops_in(better.hand):
            return Phrase("{reason}. It also uses up an S", reason=drawback)
        if pluses_in(worse.hand) < pluses_in(better.hand):
            return Phrase("{reason}. It also uses up a +", reason=drawback)
    return drawback


def _doing(part: Part) -> Phrase:
    return doing(part.trial.worse, part.trial.better)


def _share(part: Part, main: Part) -> Phrase:
    return next(words for least, words in _SHARES if part.cost > least * main.cost)
