"""Plays a planned line move by move, so that a turn is searched once and not before each card."""

from collections import deque
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.rules.skipbo.model import TOP, SkipBoMove, SkipBoView, partner_of


class LineFollower:
    """Plans afresh as soon as a view is not the one that it foresaw."""

    def __init__(self, plan: Callable[[SkipBoView], Sequence[SkipBoMove]]) -> None:
        self._plan = plan
        self._line: deque[SkipBoMove] = deque()
        self._foreseen: SkipBoView | None = None

    def choose(self, view: SkipBoView) -> SkipBoMove:
        cards = _essentials(view)
        if cards != self._foreseen or self._line[0] not in view.legal:
            self._line = deque(self._plan(view))
        move = self._line.popleft()
        self._foreseen = after_build(cards, move) if self._line else None
        return move


def _essentials(view: SkipBoView) -> SkipBoView:
    hand = tuple(sorted(view.hand))
    return replace(view, hand=hand, build_cards=(), completed=(), passes=0, legal=(), history=())


def after_build(view: SkipBoView, move: SkipBoMove) -> SkipBoView:
    """For a build from the hand or a discard pile. An emptied hand stays empty."""
    hand, build, players = list(view.hand), list(view.build), list(view.players)
    source, slot = move.source, move.slot
    build[slot] = (build[slot] + 1) % TOP
    if move.from_hand:
        hand.remove(source.card)
        players[view.seat] = replace(players[view.seat], hand_count=len(hand))
    else:
        owner = partner_of(view.seat, len(players)) if source.partner else view.seat
        piles, slot = list(players[owner].discards), source.slot
        piles[slot] = piles[slot][:-1]
        players[owner] = replace(players[owner], discards=tuple(piles))
    return replace(view, hand=tuple(hand), build=tuple(build), players=tuple(players))
