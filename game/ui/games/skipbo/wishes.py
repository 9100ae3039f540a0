"""Skip-Bo's goals in pictures."""

from typing import Any

from game.puzzles.goal import Goal
from game.puzzles.skipbo.goals import Block, EmptyHand, Guard, KeepWild, Reach
from game.puzzles.skipbo.staged import TwoInARow
from game.rules.skipbo.model import WILD
from game.ui.games.skipbo.cards import number, wild
from game.ui.kit.art.cards import Face
from game.ui.table.protocol import Wish


def _faces(*cards: int) -> list[Face]:
    return [wild() if card == WILD else number(card) for card in cards]


def wishes_of(goal: Goal[Any]) -> list[Wish]:
    own = goal.start.seats[goal.seat]
    reach = Wish(_faces(own.stock[-1]), "lay")
    if isinstance(goal, Block):
        block = Wish(_faces(goal.rivals_card), "never", rivals=True)
        return [reach, block] if isinstance(goal, Guard) else [block]
    if isinstance(goal, KeepWild):
        return [reach, Wish([wild()], "never")]
    if isinstance(goal, TwoInARow):
        return [reach._replace(cards=[*reach.cards, None])]
    if isinstance(goal, EmptyHand):
        return [Wish(_faces(*own.hand), "lay")]
    return [reach if isinstance(goal, Reach) else reach._replace(sign="later")]
