"""A round as a race, turn by turn, and the places in which it leaves the sides."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.match.round import Round
from game.rules.places import Moved, Place, Swept, TurnBegan

_BUILT_ON = ("build", "pile")
_FULL_PILE = 12

Side = tuple[int, ...]


@dataclass
class Turn:
    seat: int
    laid: int = 0
    """Cards put on the piles in the middle."""
    from_stock: int = 0
    completed: int = 0
    stops: int = 0
    hands: int = 0
    """How often the hand was played empty, where that earns a new one."""


class Race(NamedTuple):
    sides: tuple[Side, ...]
    turns: list[Turn]
    left: list[tuple[int, ...]]
    """What each side has yet to get rid of: after the deal, and after every turn."""

    @property
    def closers(self) -> tuple[int, ...]:
        """The seat that completed each pile, in order."""
        return tuple(turn.seat for turn in self.turns for _ in range(turn.completed))


def race_of(played: Round) -> Race:
    sides = played.rules.sides(played.options, played.seats)
    sizes = Counter[Place]()

    def follow(event: object) -> None:
        if isinstance(event, Moved):
            sizes[event.source] -= 1
            sizes[event.target] += 1
        elif isinstance(event, Swept):
            sizes[event.target] += sum(sizes.pop(source, 0) for source in event.sources)

    def cards_left() -> tuple[int, ...]:
        return tuple(
            sum(sizes[Place(played.rules.race_pile, seat)] for seat in side) for side in sides
        )

    turns, left = list[Turn](), list[tuple[int, ...]]()
    for event in [*played.deal_events, *(e for step in played.steps for e in step.events)]:
        follow(event)
        if isinstance(event, TurnBegan):
            left.append(cards_left())
            turns.append(Turn(event.seat))
        elif isinstance(event, Moved) and turns:
            _note(turns[-1], event, sizes)
    return Race(sides, turns, [*left, cards_left()])


def _note(turn: Turn, event: Moved, sizes: Counter[Place]) -> None:
    if event.target.kind in _BUILT_ON:
        turn.laid += 1
        turn.from_stock += event.source.kind == "stock"
        turn.completed += sizes[event.target] == _FULL_PILE
    turn.stops += event.target.kind == "stop"
    if event.source.kind == "hand" and event.target.kind == "build":
        turn.hands += not sizes[event.source]


def places(merits: Sequence[int]) -> list[int]:
    """From 1 for the highest. Equals share a place."""
    return [1 + sum(other > merit for other in merits) for merit in merits]
