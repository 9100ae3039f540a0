"""Habits in Skip-Bo. Each says of a line: keeps it, breaks it, or has no bearing (None).

Whole games are too slow to weigh so many, so the expert's network prices each lapse.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ai.habits.study import Occasion
from ai.odds import chance_of
from ai.skipbo import search
from ai.skipbo.node import (
    REFILLED,
    STOCK_PLAYED,
    discard_pile,
    discarded_card,
    height_of,
    holds,
    taken_from,
)
from ai.skipbo.planner import best_choice
from ai.skipbo.situation import HAND, Situation, situation_of
from ai.skipbo.turn import Turn, card_of, follow
from ai.skipbo.valuation import judge_of
from game.rules.skipbo.model import PILES, TOP, WILD, Cards, SkipBoMove, SkipBoView

OPTIONS = {"stock": 20}
_NODES = 150
NEAR = 2
"""With this many numbers missing, a rival is no longer near their stock card."""


class Line(NamedTuple):
    """The table after some builds."""

    builds: int
    """Without the stock card."""
    heights: tuple[int, ...]
    hand: Cards
    piles: tuple[Cards, ...]
    wilds_spent: int
    reaches_stock: bool
    refills: bool

    @classmethod
    def at(cls, view: SkipBoView, situation: Situation, node: int) -> "Line":
        slots = (slot for slot in range(len(view.hand)) if holds(node, slot))
        hand = tuple(card_of(situation[HAND + slot]) for slot in slots)
        before = view.players[view.seat].discards
        piles = tuple(pile[: len(pile) - taken_from(node, at)] for at, pile in enumerate(before))
        had, has = sum(before, view.hand), sum(piles, hand)
        heights = tuple(height_of(node, pile) for pile in range(PILES))
        wilds = had.count(WILD) - has.count(WILD)
        flags = bool(node & STOCK_PLAYED), bool(node & REFILLED)
        return cls(len(had) - len(has), heights, hand, piles, wilds, *flags)

    @property
    def ends_turn(self) -> bool:
        return not (self.reaches_stock or self.refills)


Verdicts = Callable[[Line], bool | None]


@cache
def _way(height: int, card: int) -> frozenset[int]:
    return frozenset((height + step) % TOP + 1 for step in range((card - 1 - height) % TOP))


def _missing(heights: tuple[int, ...], card: int | None, at_hand: frozenset[int]) -> int:
    """The fewest numbers that are not at hand between a building pile and a stock card."""
    return min(len(_way(height, card) - at_hand) for height in heights) if card else 0


def _tops(piles: tuple[Cards, ...]) -> frozenset[int]:
    return frozenset(pile[-1] for pile in piles if pile)


def _rival_lacks(view: SkipBoView, heights: tuple[int, ...], with_discards: bool) -> int:
    rival = view.players[1 - view.seat]
    at_hand = _tops(rival.discards) if with_discards else frozenset()
    return min(_missing(heights, rival.stock_top, at_hand), NEAR)


def _own_way(view: SkipBoView, heights: tuple[int, ...]) -> frozenset[int]:
    wanted = view.players[view.seat].stock_top
    return min((_way(height, wanted) for height in heights), key=len) if wanted else frozenset()


def _to_stock(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.reaches_stock]


def _idle(lines: list[Line], keeps: Callable[[Line], bool]) -> Verdicts:
    """For the turns in which no stock card can be had, and their lines that end in a discard."""
    applies = not _to_stock(lines)
    return lambda line: keeps(line) if applies and line.ends_turn else None


def reach(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """Takes a stock card that costs at most two wilds, and hands the rival none."""
    ways = _to_stock(lines)
    fair = any(way.wilds_spent <= 2 and _rival_lacks(view, way.heights, True) for way in ways)
    return lambda line: (
        line.reaches_stock if fair and (line.reaches_stock or line.ends_turn) else None
    )


def peek(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """Builds no more than the way to the stock card takes, before it has seen the next one."""
    ways = {(way.builds, way.wilds_spent) for way in _to_stock(lines)}
    return lambda line: (
        not any(builds < line.builds and spent <= line.wilds_spent for builds, spent in ways)
        if line.reaches_stock
        else None
    )


def thrift(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """Lets the stock card wait rather than spend two wilds on it."""
    dear = all(way.wilds_spent > 1 for way in _to_stock(lines))
    return lambda line: not line.reaches_stock if dear else None


def piles_first(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """On the way to the stock card, takes a number from a discard pile before the hand's."""
    wilds, _, most = min(
        ((way.wilds_spent, way.builds, -len(way.hand)) for way in _to_stock(lines)),
        default=(0, 0, 0),
    )
    return lambda line: (
        len(line.hand) >= -most if line.reaches_stock and line.wilds_spent == wilds else None
    )


def wilds(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """Spends no wild in a turn that then just ends."""
    return _idle(lines, lambda line: not line.wilds_spent)


def refill(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """Empties its hand when that takes at most one wild, and no stock card can be had."""
    applies = not _to_stock(lines) and any(line.refills and line.wilds_spent < 2 for line in lines)
    return lambda line: line.refills if applies else None


def guard(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """Brings no pile to within one card of taking the rival's stock card."""
    before = _rival_lacks(view, view.build, False)
    return _idle(lines, lambda line: _rival_lacks(view, line.heights, False) >= before)


def watch(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """The same, where it is the rival's discards that bridge the gap."""
    guarded, before = guard(view, lines), _rival_lacks(view, view.build, True)
    return lambda line: _rival_lacks(view, line.heights, True) >= before if guarded(line) else None


def block(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """Builds past a pile from which the rival's open cards lead to the stock card."""
    threatened = not _rival_lacks(view, view.build, True)
    return _idle(lines, lambda line: not threatened or _rival_lacks(view, line.heights, True) > 0)


def prepare(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """Keeps the numbers on the way to its stock card until it can go the whole way."""
    held = _own_way(view, view.build) & {*view.hand, *_tops(view.players[view.seat].discards)}
    return _idle(lines, lambda line: held <= {*line.hand, *_tops(line.piles)})


def reserve(view: SkipBoView, lines: list[Line]) -> Verdicts:
    """Leaves its discards lying in a turn that then just ends."""
    return _idle(lines, lambda line: line.piles == view.players[view.seat].discards)


# Among discards


def order(view: SkipBoView, line: Line, card: int, slot: int) -> bool:
    """Discards on an empty pile, on the same number, or on the next higher one."""
    pile = line.piles[slot]
    return not pile or pile[-1] - card in (0, 1)


def uncovered(view: SkipBoView, line: Line, card: int, slot: int) -> bool:
    """Covers no number that it needs on the way to its stock card."""
    pile = line.piles[slot]
    if not pile or pile[-1] - card in (0, 1) or pile[-1] in line.hand:
        return True
    return pile[-1] not in _own_way(view, line.heights)


def far(view: SkipBoView, line: Line, card: int, slot: int) -> bool:
    """Discards no number that it needs on the way to its stock card."""
    return card not in _own_way(view, line.heights)


_BUILDING = (reach, peek, thrift, piles_first, wilds, refill, guard, watch, block, prepare, reserve)
_DISCARDING = (order, uncovered, far)
HABITS = tuple(habit.__name__ for habit in (*_BUILDING, *_DISCARDING))


def observe(view: SkipBoView, moves: list[SkipBoMove]) -> Iterator[Occasion]:
    """The habits that could be kept or broken in this decision."""
    situation = situation_of(view)
    turn, judge = Turn(situation, _NODES), judge_of(situation)
    node = follow(view, situation, [move for move in moves if move.is_build])[0]
    played = Line.at(view, situation, node)
    lines = {index: Line.at(view, situation, turn.nodes[index]) for index in turn.stops()}

    def chance(indices: list[int]) -> float:
        return chance_of(best_choice(turn, indices, judge).worth)

    for habit in _BUILDING:
        judged = habit(view, list(lines.values()))
        keeping, breaking = ([at for at in lines if judged(lines[at]) is k] for k in (True, False))
        if keeping and breaking and (kept := judged(played)) is not None:
            yield Occasion(habit.__name__, kept, 0 if kept else chance(keeping) - chance(breaking))
    if moves[-1].target != "discard":
        return
    endings: list[int] = []
    search.add_endings(situation, node, endings)
    chances = dict(zip(endings, map(chance_of, judge(endings)), strict=True))
    for rule in _DISCARDING:
        best = {
            rule(view, played, card_of(discarded_card(end)), discard_pile(end)): chances[end]
            for end in sorted(endings, key=chances.__getitem__)
            if card_of(discarded_card(end)) != WILD
        }
        if len(best) > 1:
            kept = rule(view, played, moves[-1].source.card, moves[-1].slot)
            yield Occasion(rule.__name__, kept, 0 if kept else best[True] - best[False])
