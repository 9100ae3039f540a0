"""The search tree of one turn, and its paths spelled as moves."""

from collections.abc import Sequence

from ai.skipbo import search
from ai.skipbo.node import (
    FIRST_PILE,
    FIRST_STOCK,
    REVEALS,
    SOURCES,
    STOCK_PLAYED,
    after_build,
    after_discard,
    discard_pile,
    discarded_card,
    height_of,
    root_of,
)
from ai.skipbo.situation import HAND, NONE, WILD, Situation
from game.rules.skipbo import model
from game.rules.skipbo.model import PASS, PILES, TOP, SkipBoMove, SkipBoView, Source
from game.rules.skipbo.notation import HAND_SOURCES, PILE_SOURCES, STOCK_SOURCES, build, discard


def card_of(code: int) -> int:
    return model.WILD if code == WILD else code


def source_of(situation: Situation, source: int) -> Source:
    if source >= FIRST_STOCK:
        return STOCK_SOURCES[source - FIRST_STOCK]
    if source >= FIRST_PILE:
        owner, slot = divmod(source - FIRST_PILE, PILES)
        return PILE_SOURCES[owner][slot]
    return HAND_SOURCES[card_of(situation[HAND + source])]


def follow(view: SkipBoView, situation: Situation, moves: Sequence[SkipBoMove]) -> tuple[int, bool]:
    """The node that some legal moves lead to, and whether they finish a line."""
    node, heights, finished = root_of(situation), list(view.build), False
    for move in moves:
        if finished:
            raise ValueError(f"{move} comes after the end of the line")
        if move == PASS:
            finished = True
            continue
        source, slot = _index_of(situation, node, move.source), move.slot
        if not move.is_build:
            node, finished = after_discard(situation, node, source, slot), True
        else:
            pile = sorted(heights, reverse=True).index(heights[slot])
            node = after_build(situation, node, source, pile)
            heights[slot] = (heights[slot] + 1) % TOP
            finished = bool(node & REVEALS)
    return node, finished


def _index_of(situation: Situation, node: int, wanted: Source) -> int:
    for source in range(SOURCES):
        if source_of(situation, source) == wanted and search.card_at(situation, node, source):
            return source
    raise ValueError(f"there is no card at {wanted}")


class Turn:
    def __init__(self, situation: Situation, limit: int, root: int | None = None) -> None:
        self.situation = situation
        root = root_of(situation) if root is None else root
        self.nodes, self._parents, self._steps = search.explore(situation, root, limit)
        if len(self.nodes) >= limit and not any(node & STOCK_PLAYED for node in self.nodes):
            self._dive(0, set(), len(self.nodes) + limit)

    def _dive(self, index: int, tried: set[int], most_nodes: int) -> bool:
        """Depth first to a stock card, for a turn so wide that the search gave up before it."""
        situation, node = self.situation, self.nodes[index]
        if node & REVEALS or len(self.nodes) >= most_nodes:
            return bool(node & STOCK_PLAYED)
        pile = search.nearest_to_stock(situation, node)[1]
        offers = [search.card_at(situation, node, source) for source in range(SOURCES)]
        for wanted in (height_of(node, pile) + 1, WILD):
            for source in reversed(range(SOURCES)):
                if offers[source] != wanted:
                    continue
                child = after_build(situation, node, source, pile)
                if child not in tried:
                    tried.add(child)
                    self.nodes.append(child)
                    self._parents.append(index)
                    self._steps.append(source * PILES + pile)
                    if self._dive(len(self.nodes) - 1, tried, most_nodes):
                        return True
        return False

    def depth(self, index: int) -> int:
        depth = 0
        while index:
            index, depth = self._parents[index], depth + 1
        return depth

    def path(self, index: int) -> list[tuple[int, int, int]]:
        """The builds that lead to a node: each one's source, card, and the pile's height."""
        builds = []
        while index:
            source, pile = divmod(self._steps[index], PILES)
            index = self._parents[index]
            before = self.nodes[index]
            card = search.card_at(self.situation, before, source)
            builds.append((source, card, height_of(before, pile)))
        return builds[::-1]

    def builds(self, view: SkipBoView, index: int) -> list[SkipBoMove]:
        heights = list(view.build)
        moves = []
        for source, _, height in self.path(index):
            slot = heights.index(height)
            heights[slot] = (height + 1) % TOP
            moves.append(build(source_of(self.situation, source), slot))
        return moves

    def moves(self, view: SkipBoView, index: int, stop: int) -> list[SkipBoMove]:
        """The moves to a node and on to `stop`: the node itself, or an ending of it."""
        moves = self.builds(view, index)
        if not stop & REVEALS:
            card, slot = discarded_card(stop), discard_pile(stop)
            moves.append(PASS if card == NONE else discard(card_of(card), slot))
        return moves
