"""The decisions of a round."""

from collections.abc import Iterator

from ai.coach.decisions import spans
from game.match.round import Round, Step


def recorded_decisions(current: Round) -> Iterator[list[Step]]:
    return (current.steps[first:end] for first, end in spans(current.steps))
