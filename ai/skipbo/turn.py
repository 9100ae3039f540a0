"""The search tree of one turn, and its paths spelled as moves."""

from collections import Counter
from collections.abc import Sequence

from ai.skipbo import search
from ai.skipbo.node import (
    FIRST_PILE,
    FIRST_STOCK,
    REVEALS,
    SOURCES,
    after_build,
    after_discard,
    discard_pile,
    discarded_card,
    height_of,
    root_of,
)
from ai.skipbo.situation import HAND, NONE, PILE_DEPTH, WILD, Situation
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
        if len(self.nodes) >= limit:
            self._add_due_ones()

    def _add_due_ones(self) -> None:
        """A search that was cut short must still hold a line that `force_ones` allows."""
        index = 0
        while not self.nodes[index] & REVEALS:
            source = search.due_one(self.situation, self.nodes[index])
            if source < 0:
                return
            index = self._add(index, source, 0)

    def _add(self, index: int, source: int, height: int) -> int:
        node = self.nodes[index]
        pile = next(pile for pile in range(PILES) if height_of(node, pile) == height)
        self.nodes.append(after_build(self.situation, node, source, pile))
        self._parents.append(index)
        self._steps.append(source * PILES + pile)
        return len(self.nodes) - 1

    def graft(self, view: SkipBoView, chain: Sequence[SkipBoMove]) -> bool:
        """Adds a line of builds. False if it digs deeper into a pile than a situation goes."""
        sources = Counter(move.source for move in chain)
        if any(count > PILE_DEPTH for count in sources.values()):
            return False
        index, heights = 0, list(view.build)
        for move in chain:
            source = _index_of(self.situation, self.nodes[index], move.source)
            index = self._add(index, source, heights[move.slot])
            heights[move.slot] = (heights[move.slot] + 1) % TOP
        return True

    def having(self, flags: int) -> list[int]:
        return [index for index, node in enumerate(self.nodes) if node & flags]

    def stops(self) -> list[int]:
        """The nodes at which a line can end."""
        return [
            index
            for index, node in enumerate(self.nodes)
            if node & REVEALS or search.may_end(self.situation, node)
        ]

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
