"""What happened, in words. The screen and the phones both tell it from here."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from game.match.round import Round
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Card, Moved, Place, hand_of


class Told(NamedTuple):
    """It names only cards that were laid face up, so anybody may hear it."""

    seat: int
    words: Phrase


def move_told(played: Round, index: int) -> Told:
    step = played.steps[index]
    return Told(step.seat, played.rules.describe(step.before, step.move))


def turns_from(played: Round, first: int) -> list[list[Told]]:
    """Oldest first, from the move with that index."""
    told = (move_told(played, index) for index in range(first, len(played.steps)))
    return [list(turn) for _, turn in groupby(told, lambda each: each.seat)]


def start_of_turns(played: Round, seat: int, count: int) -> int:
    """The index of the first move after the seat's `count`th last finished turn, or else 0."""
    steps = played.steps
    for made in range(len(steps), 0, -1):
        step = steps[made - 1]
        count -= step.seat == seat and step.after.turn != seat
        if not count:
            return made
    return 0


def touched_by_others(played: Round, seat: int) -> dict[Place, int]:
    """The piles that others touched since the seat's last turn, and how many cards each lost."""
    taken: Counter[Place] = Counter()
    for step in played.steps[start_of_turns(played, seat, 1) :]:
        for event in step.events if step.seat != seat else ():
            if isinstance(event, Moved) and event.source != DRAW:
                taken.update({event.source: 1, event.target: 0})
    return {place: count for place, count in taken.items() if place.kind != "hand"}


def newly_drawn(played: Round, seat: int) -> list[Card]:
    """The seat's latest draw, as far as it still holds it. One before its last turn is not new."""
    hand, laid = hand_of(seat), Counter[Card | None]()
    for step in reversed(played.steps[max(start_of_turns(played, seat, 1) - 1, 0) :]):
        moved = [event for event in step.events if isinstance(event, Moved)]
        if drawn := Counter(event.card for event in moved if event.target == hand):
            return [card for card in (drawn - laid).elements() if card is not None]
        laid.update(event.card for event in moved if event.source == hand)
    return []
