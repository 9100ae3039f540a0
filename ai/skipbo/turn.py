"""The search tree of one turn, and its paths spelled as moves."""

from ai.skipbo import search
from ai.skipbo.search import (
    DISCARD_AT,
    DISCARD_PILE_AT,
    FIRST_PILE,
    FIRST_STOCK,
    REVEALS,
    SOURCES,
)
from ai.skipbo.situation import HAND, NONE, WILD, Situation
from game.rules.protocol import Move
from game.rules.skipbo.model import PASS, PILES, TOP, SkipBoView


def hand_source(card: int) -> str:
    return "h0" if card == WILD else f"h{card}"


def source_name(situation: Situation, source: int) -> str:
    if source >= FIRST_STOCK:
        return ("s", "ps")[source - FIRST_STOCK]
    if source >= FIRST_PILE:
        owner, slot = divmod(source - FIRST_PILE, PILES)
        return f"{'p' * owner}d{slot + 1}"
    return hand_source(situation[HAND + source])


def node_after(view: SkipBoView, situation: Situation, move: Move) -> int:
    """The node that one legal move leads to."""
    root = search.root_of(situation)
    if move == PASS:
        return root
    name, target = move.split(">")
    source = next(each for each in range(SOURCES) if source_name(situation, each) == name)
    slot = int(target[1]) - 1
    if target[0] == "d":
        return search.after_discard(situation, root, source, slot)
    pile = sorted(view.build, reverse=True).index(view.build[slot])
    return search.after_build(situation, root, source, pile)


class Turn:
    def __init__(self, situation: Situation, limit: int, root: int | None = None) -> None:
        self.situation = situation
        root = search.root_of(situation) if root is None else root
        self.nodes, self._parents, self._steps = search.explore(situation, root, limit)

    def path(self, index: int) -> list[tuple[int, int, int]]:
        """The builds that lead to a node: each one's source, card, and the pile's height."""
        builds = []
        while index:
            source, pile = divmod(self._steps[index], PILES)
            index = self._parents[index]
            before = self.nodes[index]
            card = search.card_at(self.situation, before, source)
            builds.append((source, card, before >> 4 * pile & 15))
        return builds[::-1]

    def moves(self, view: SkipBoView, index: int, stop: int) -> list[Move]:
        """The moves to a node and on to `stop`: the node itself, or an ending of it."""
        heights = list(view.build)
        moves = []
        for source, _, height in self.path(index):
            slot = heights.index(height)
            heights[slot] = (height + 1) % TOP
            moves.append(f"{source_name(self.situation, source)}>b{slot + 1}")
        if not stop & REVEALS:
            card, slot = stop >> DISCARD_AT & 15, stop >> DISCARD_PILE_AT & 3
            moves.append(PASS if card == NONE else f"{hand_source(card)}>d{slot + 1}")
        return moves
