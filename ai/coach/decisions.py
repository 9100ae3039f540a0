"""One decision at a time: what to play, and what a choice cost."""

from collections.abc import Iterator, Sequence
from typing import Any

from ai.coach.evaluator import Choice, Moves, Names, evaluator_for
from game.match.analysis import Decision, Hint, Line
from game.match.rollouts import Values
from game.match.round import Round, Step
from game.match.undo import ends_decision


def hint(view: Any, names: Names) -> Hint:
    """The best lines for the seat to move, and what separates them."""
    lines = _lines(view, _choices(view), names)
    nudge = evaluator_for(view.game).nudge(view, lines[0].moves, lines[0].theme)
    return Hint(nudge, lines)


def price(view: Any, played: Moves, names: Names) -> Decision:
    """Legal moves of one decision. If they stop short of its end, the best play follows."""
    evaluator, choices = evaluator_for(view.game), _choices(view)
    best, lines = choices[0], _lines(view, choices, names)
    # The very hint that the player could have asked for, so following one is never a mistake.
    chosen = best if played == best.moves[: len(played)] else evaluator.choice(view, played)
    rank = next((n for n, each in enumerate(choices) if each.result == chosen.result), None)
    step, seat = len(view.history), view.seat
    if rank == 0:
        return Decision(step, seat, played, 0.0, False, lines[0].reason, lines[0].theme, lines, 0)
    chosen = chosen._replace(chance=min(chosen.chance, best.chance))
    cost, error = best.chance - chosen.chance, evaluator.noise(view, best, chosen)
    reason, drawback, theme = evaluator.cause(view, best, chosen, names)
    obvious = evaluator.leaves_the_obvious(view, best, chosen)
    return Decision(
        step, seat, played, cost, cost > error, reason, theme, lines, rank, error, obvious, drawback
    )


def roll_out(view: Any, lines: Sequence[Moves], seed: int, numbers: range) -> Values:
    return evaluator_for(view.game).roll_out(view, lines, [f"{seed}/{n}" for n in numbers])


def judge(round: Round, step: int, names: Names) -> Decision:
    """Prices the round's moves from index `step` to the end of that decision."""
    if not 0 <= step < len(round.steps):
        raise IndexError(f"the round has no move {step}")
    played = round.steps[step : decision_end(round.steps, step)]
    return price(round.view_at(step), tuple(each.move for each in played), names)


def _choices(view: Any) -> list[Choice]:
    if not view.legal:
        raise ValueError("only the seat to move can be given a hint")
    return evaluator_for(view.game).choices(view)


def _lines(view: Any, choices: Sequence[Choice], names: Names) -> tuple[Line, ...]:
    evaluator, (best, *others) = evaluator_for(view.game), choices
    advice = evaluator.advice(view, choices, names)
    lines = [Line(best.moves, best.chance, advice.reason, advice.theme)]
    for other in others:
        cause = evaluator.cause(view, best, other, names)
        lines.append(Line(other.moves, other.chance, cause.drawback, cause.theme))
    return tuple(lines)


def decision_end(steps: Sequence[Step], first: int) -> int:
    """The index after the last move of the decision, or of what there is of it."""
    last = (index for index in range(first, len(steps)) if ends_decision(steps[index]))
    return next(last, len(steps) - 1) + 1


def spans(steps: Sequence[Step]) -> Iterator[tuple[int, int]]:
    """Where each decision begins and ends, and each run of moves that left no choice."""
    first = 0
    while first < len(steps):
        yield first, (first := decision_end(steps, first))


def had_a_choice(round: Round, first: int, end: int) -> bool:
    return any(len(round.rules.legal(step.before)) > 1 for step in round.steps[first:end])
