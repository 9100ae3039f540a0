"""Chances as the seat to move sees them, and the luck of each card drawn or turned up."""

import random
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ai.coach.evaluator import Moves, difference, mean_of
from ai.skipbo import simulation
from ai.skipbo.coach import analysis, judge
from game.match.round import Step
from game.rules.places import DRAW, Moved, Place, Swept, TurnedUp
from game.rules.skipbo import SKIPBO, SkipBoState
from game.rules.skipbo.model import TOP

ALTERNATIVES = 16
"""How many other outcomes a draw or a turned-up card is compared with."""


def standing(state: SkipBoState, history: Moves) -> list[float]:
    view = SKIPBO.view(state, state.turn, history)
    return list(analysis.side_chances(view, judge.choices(view)[0].chance))


def chances(states: Sequence[SkipBoState], history: Moves) -> list[float]:
    return mean_of(_at_a_glance(states, history))


def _at_a_glance(states: Sequence[SkipBoState], history: Moves) -> list[tuple[float, ...]]:
    views = [SKIPBO.view(state, state.turn, history) for state in states]
    distinct = list(dict.fromkeys(views))
    known = dict(zip(distinct, simulation.plans(distinct), strict=True))
    return [analysis.side_chances(view, known[view].chance) for view in views]


def luck(step: Step, history: Moves) -> list[float]:
    others = alternatives(step, random.Random(f"luck/{tuple(map(str, history))}"))
    actual, *possible = _at_a_glance([step.after, *others], history)
    return difference(actual, mean_of(possible))


def alternatives(step: Step, rng: random.Random) -> Iterator[SkipBoState]:
    """The state after the step with other cards revealed. Only what a view shows is changed.

    They come from the cards that really lay face down, not from all that the mover had not seen:
    players keep their wilds, so those would promise more wilds than a draw can give.
    """
    revealed = _revealed(step)
    in_stocks = [card for seat in step.after.seats for card in seat.stock[:-1]]
    in_stocks += [card for place, card in revealed if place.kind == "stock"]
    to_draw = [*step.after.draw, *(card for place, card in revealed if place.kind == "hand")]
    # Each revealed card visits every part of its sorted pool once, which steadies the mean.
    parts = [rng.sample(range(ALTERNATIVES), ALTERNATIVES) for _ in revealed]
    for number in range(ALTERNATIVES):
        if step.shuffles:
            pools = {"stock": sorted(in_stocks), "hand": sorted(to_draw)}
        else:  # one deck was dealt to both, so they share a pool
            pools = dict.fromkeys(("stock", "hand"), sorted(in_stocks + to_draw))
        state = step.after
        for (place, card), part in zip(revealed, parts, strict=True):
            pool = pools[place.kind]
            other = pool.pop((part[number] * len(pool) + rng.randrange(len(pool))) // ALTERNATIVES)
            state = _exchanged(state, place, card, other)
        yield state


def stand_ins(
    before: SkipBoState, after: SkipBoState, place: Place, card: int
) -> list[tuple[SkipBoState, SkipBoState]]:
    """The chances are those of the seat to move, so no other hand can matter."""
    if place.kind == "hand" and place.seat != after.turn:
        return []
    others = ((card + step) % TOP + 1 for step in range(0, TOP - 1, 2))
    return [(before, _exchanged(after, place, card, other)) for other in others]


def _revealed(step: Step) -> list[tuple[Place, int]]:
    """Left out are the last cards of a draw pile that ran out: they had to come."""
    found: list[tuple[Place, int]] = []
    for event in step.events:
        match event:
            case TurnedUp(int(card), place) | Moved(int(card), Place(kind="draw"), place):
                found.append((place, card))
            case Swept(target=target) if target == DRAW:
                found = [each for each in found if each[0].kind == "stock"]
    return found


def _exchanged(state: SkipBoState, place: Place, card: int, other: int) -> SkipBoState:
    assert place.seat is not None
    seats, seat = list(state.seats), state.seats[place.seat]
    if place.kind == "stock":
        seats[place.seat] = replace(seat, stock=(*seat.stock[:-1], other))
    else:
        hand = [*seat.hand, other]
        hand.remove(card)
        seats[place.seat] = replace(seat, hand=tuple(hand))
    return replace(state, seats=tuple(seats))
