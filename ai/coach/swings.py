"""Why the chances jumped: a choice, a draw, or a card that the mover could not see."""

from collections.abc import Sequence
from typing import NamedTuple

from ai.coach.evaluator import Names
from game.match.analysis import Swing
from game.match.round import Round
from game.rules.phrase import Phrase

LARGE = 0.15


class Change(NamedTuple):
    """What one decision, and the cards that it brought to light, did to each side's chance."""

    first: int
    end: int
    total: Sequence[float]
    luck: Sequence[float]
    cost: float

    @property
    def size(self) -> float:
        return max(map(abs, self.total))


def named(round: Round, change: Change, names: Names) -> Swing:
    side = change.total.index(max(change.total))
    name = names[round.steps[change.first].seat]
    if change.cost > change.size / 2:
        text = Phrase("{name} made a costly choice", name=name)
        return Swing(change.first, change.end, side, "choice", text, text)
    if change.luck[side] > change.size / 2:
        text = Phrase("The luck of the cards")
        return Swing(change.first, change.end, side, "draw", text, text)
    text = Phrase("It hung on cards that {name} could not see", name=name)
    return Swing(change.first, change.end, side, "hidden", text, text)
