"""How long each event takes to show, and what it sounds like."""

from typing import NamedTuple

from game.rules.places import DRAW, Announced, Event, Moved, Swept, TurnedUp

SPEEDS = {"relaxed": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
HURRIED = 0.12
GLIDE = 0.2
SECOND_THOUGHTS = 1.2
"""Seconds in which a person can take back the end of their turn before play moves on."""


class Beat(NamedTuple):
    flight: float
    pause: float
    """Before the next event."""
    sound: str = ""


def beat(event: Event, chain: int, by_person: bool, dealing: int) -> Beat:
    """`chain` counts the cards laid this turn; `dealing` is the size of a deal under way, or 0."""
    sound = "build" if isinstance(event, Moved) and event.target.seat is None else "discard"
    match event:
        case Moved() if dealing:
            return Beat(0.3, min(0.06, 1.4 / dealing), "deal")
        case Moved(source=source) if source == DRAW:
            return Beat(0.3, 0.08, "deal")
        case Moved() if by_person:
            return Beat(GLIDE, 0.11, sound)
        case Moved():
            flight = max(0.08, 0.27 * 0.88**chain)
            return Beat(flight, flight + 0.34 * 0.74**chain, sound)
        case TurnedUp():
            return Beat(0, 0.1 if by_person or dealing else 0.3, "flip")
        case Swept(target=target):
            return Beat(0.4, 0.6, "shuffle" if target == DRAW else "complete")
        case Announced():
            return Beat(0, 0.2 if by_person else 1.0)
    return Beat(0, 0.1)
