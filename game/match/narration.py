"""What happened, in words. The screen and the phones both tell it from here."""

from itertools import groupby
from typing import NamedTuple

from game.match.round import Round
from game.rules.phrase import Phrase


class Told(NamedTuple):
    """It names only cards that were laid face up, so anybody may hear it."""

    seat: int
    words: Phrase


def move_told(played: Round, index: int) -> Told:
    step = played.steps[index]
    return Told(step.seat, played.rules.describe(step.before, step.move))


def last_turns(played: Round, count: int) -> list[list[Told]]:
    """Oldest first."""
    moves = groupby(range(len(played.steps)), lambda index: played.steps[index].seat)
    turns = [list(indexes) for _, indexes in moves][-count:]
    return [[move_told(played, index) for index in turn] for turn in turns]
