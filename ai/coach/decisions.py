"""One decision at a time: what to play, and what a choice cost."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ai.coach.evaluator import Loss, evaluator_for
from game.match.analysis import Decision, Hint
from game.match.round import Round, Step
from game.rules.places import reveals_to
from game.rules.protocol import AnyRules


class Priced(NamedTuple):
    decision: Decision
    estimate: float
    """The cost before it is cut off at zero, so that errors cancel in a sum."""


def hint(view: Any, seed: int = 0) -> Hint:
    """The expert's line for the seat to move, and why."""
    if not view.legal:
        raise ValueError("only the seat to move can be given a hint")
    evaluator = evaluator_for(view.game)
    line = evaluator.best_line(view, seed)
    return Hint(line, evaluator.reason(view, line))


def judge(round: Round, step: int) -> Decision:
    """Prices the round's moves from index `step` to the end of that decision."""
    if not 0 <= step < len(round.steps):
        raise IndexError(f"the round has no move {step}")
    return price(round.rules, round.steps, step).decision


def ends_decision(step: Step) -> bool:
    return (
        step.after.outcome is not None
        or step.after.turn != step.seat
        or reveals_to(step.events, step.seat)
    )


def decision_end(steps: Sequence[Step], first: int) -> int:
    """The index after the last move of the decision, or of what there is of it."""
    last = (index for index in range(first, len(steps)) if ends_decision(steps[index]))
    return next(last, len(steps) - 1) + 1


def price(rules: AnyRules, steps: Sequence[Step], first: int) -> Priced:
    seat = steps[first].seat
    view = rules.view(steps[first].before, seat, tuple(step.move for step in steps[:first]))
    end, evaluator = decision_end(steps, first), evaluator_for(rules.name)
    played = tuple(step.move for step in steps[first:end])
    # The very hint that the player could have asked for, so following one is never a mistake.
    better = hint(view)
    followed = played == better.moves[: len(played)]
    loss = Loss(0.0, 0.0) if followed else evaluator.loss(view, played, better.moves)
    cost, mistake = max(loss.estimate, 0.0), loss.estimate > loss.noise
    if mistake and ends_decision(steps[end - 1]):
        better = Hint(better.moves, evaluator.reason(view, better.moves, instead_of=played))
    return Priced(Decision(first, seat, played, better, cost, mistake), loss.estimate)
