"""The lessons' positions and goals. They are staged, and so judge the hidden cards too.

The learner has seat 0 and is to move. The rival is the teacher, who says "I".
"""

from collections import Counter
from collections.abc import Hashable

from game.puzzles.stopgo import goals
from game.rules.phrase import Phrase
from game.rules.stopgo import StopGoState
from game.rules.stopgo import model as stopgo


def staged(learner: str, teacher: str, draw: str = "") -> StopGoState:
    """Every other card has been laid."""
    hands, to_draw = (tuple(learner.split()), tuple(teacher.split())), tuple(draw.split())
    laid = Counter(stopgo.deck(extras=2)) - Counter(sum(hands, to_draw))
    return StopGoState(
        hands,
        to_draw,
        0,
        piles=tuple(sum(card[0] == colour for card in laid) for colour in stopgo.COLOURS),
        spent=tuple(card for card in laid.elements() if card in (stopgo.STOP, stopgo.PLUS)),
        must_lay=True,
    )


class OpenEnding(goals.Ending):
    """Win from a few cards before the end of the draw pile."""

    def key(self, state: StopGoState) -> Hashable:
        return super().key(state), state.piles

    def task(self, rival: str) -> Phrase:
        return Phrase("Good. Now go on and win the round")
