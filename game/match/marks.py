"""What the coach's findings come to, for all that sum up a round."""

from collections.abc import Iterable, Sequence

from game.match.analysis import Decision
from game.match.levels import LADDER, Level

_MUCH_OF_THE_REST, _LITTLE_OF_THE_REST = 0.1, 0.02
"""Of the chance that was left. Far behind, nothing costs much, and only this tells play apart."""
_SETTLED = 0.03
_DECISIVE_COST, _LITTLE_LEFT = 0.15, 0.25


def is_slip(decision: Decision) -> bool:
    wasteful = decision.cost > max(_MUCH_OF_THE_REST * decision.best.chance, decision.error)
    return decision.mistake or decision.leaves_the_obvious or wasteful


def is_strong(decision: Decision) -> bool:
    """The best choice, or next to it. Many a choice is neither this nor a slip."""
    return decision.cost <= _LITTLE_OF_THE_REST * decision.best.chance and not is_slip(decision)


def that_mattered(decisions: Sequence[Decision]) -> Sequence[Decision]:
    """No credit is due while the round is won or lost whatever one does, unless it always was."""
    return [
        each
        for each in decisions
        if is_slip(each) or (each.best.chance > _SETTLED and each.lines[-1].chance < 1 - _SETTLED)
    ] or decisions


def decisive_mistake(decisions: Iterable[Decision]) -> Decision | None:
    """Of a seat that lost: the last mistake that gave away most of a real chance."""
    throws = [
        each
        for each in decisions
        if each.mistake
        and each.cost >= _DECISIVE_COST
        and each.chance <= _LITTLE_LEFT * each.best.chance
    ]
    return max(throws, key=lambda each: each.step, default=None)


def played_like(rounds: Iterable[Sequence[float]]) -> Level | None:
    """From a `SeatReport.likeness` for each round. None if aimless play fits better than any."""
    known = (each for each in rounds if len(each) == len(LADDER))
    fits = list(map(sum, zip(*known, strict=True)))
    return LADDER[fits.index(max(fits))] if max(fits, default=0) > 0 else None
