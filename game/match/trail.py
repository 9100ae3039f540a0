"""Which cards a line of moves would lay, without making the moves."""

from collections.abc import Sequence
from typing import Any

from game.rules.places import DRAW, Event, Moved, TurnBegan
from game.rules.protocol import AnyRules, Move


def own_events(rules: AnyRules, state: Any, move: Move) -> tuple[Any, Sequence[Event]]:
    """The state after a move, and what happens before the next turn begins."""
    state, events = rules.apply(state, move, tuple)
    turns = [index for index, event in enumerate(events) if isinstance(event, TurnBegan)]
    return state, events[: turns[0]] if turns else events


def trail_of(rules: AnyRules, state: Any, moves: Sequence[Move]) -> list[Moved]:
    """The card that each move lays. Moves that lay none are left out."""
    laid = []
    for move in moves:
        state, own = own_events(rules, state, move)
        laid += [e for e in own if isinstance(e, Moved) and e.source != DRAW][-1:]
    return laid
