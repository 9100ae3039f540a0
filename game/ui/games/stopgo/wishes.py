"""The goals of Stop & go + in pictures."""

from typing import Any

from game.puzzles.goal import Goal
from game.puzzles.stopgo.goals import GoOut, Shut
from game.ui.games.stopgo.cards import face_of
from game.ui.table.protocol import Wish


def wishes_of(goal: Goal[Any]) -> list[Wish]:
    if isinstance(goal, GoOut):
        return [Wish(list(map(face_of, goal.start.hands[goal.seat])), "lay")]
    if isinstance(goal, Shut):
        return [Wish([None] * 3, "never", rivals=True)]
    return [Wish([], "win")]
