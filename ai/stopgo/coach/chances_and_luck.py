"""Chances and luck as an onlooker sees them: every hand open, and only the draw pile unknown."""

import random
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from ai.coach.evaluator import Moves, difference, mean_of
from ai.stopgo import odds
from ai.stopgo.bits import pack
from ai.stopgo.position import Position
from ai.stopgo.simulation import solved
from ai.stopgo.turns import Turn, turns
from game.match.round import Step
from game.rules.places import DRAW, Moved
from game.rules.protocol import MAX_SEATS
from game.rules.stopgo import STOPGO, StopGoState

ALTERNATIVES = 16
"""At most this many other draws are compared with the real one."""


def standing(state: StopGoState, history: Moves) -> list[float]:
    return _chances(state)


def chances(states: Sequence[StopGoState], history: Moves) -> list[float]:
    return mean_of([_chances(state) for state in states])


def luck(step: Step, history: Moves) -> list[float]:
    drawn = [
        (event.target.seat, str(event.card))
        for event in step.events
        if isinstance(event, Moved) and event.source == DRAW and event.target.seat is not None
    ]
    cards = sorted([*(card for _, card in drawn), *step.after.draw])
    random.Random(f"luck/{len(history)}/{cards}").shuffle(cards)
    others = [
        _redrawn(step.after, drawn, cards[cut:] + cards[:cut])
        for cut in range(min(len(cards), ALTERNATIVES))
    ]
    return difference(_chances(step.after), chances(others, history))


def _redrawn(
    state: StopGoState, drawn: Sequence[tuple[int, str]], pile: Sequence[str]
) -> StopGoState:
    """As if the cards had been drawn from this pile instead."""
    hands = list(map(list, state.hands))
    for (seat, card), instead in zip(drawn, pile, strict=False):
        hands[seat].remove(card)
        hands[seat].append(instead)
    return replace(state, hands=tuple(map(tuple, hands)), draw=tuple(pile[len(drawn) :]))


def _chances(state: StopGoState) -> list[float]:
    position = _position(state)
    if position.nothing_hidden:
        value = solved(position)
        return [value if seat == position.seat else 1 - value for seat in range(2)]
    turn, estimate = _ahead(state)
    # With nothing to draw the onlooker can foresee a whole lap. Its mean does not jump when a seat
    # merely passes, as a single estimate does.
    estimates = [estimate]
    for _ in range(0 if state.draw else position.seats - 1):
        if not turn.ends_round(position):
            for move in turn.moves(position):
                state, _ = STOPGO.apply(state, move, tuple)
            position, (turn, estimate) = _position(state), _ahead(state)
        estimates.append(estimate)
    return mean_of(estimates)


def _position(state: StopGoState) -> Position:
    return Position.of(STOPGO.view(state, state.turn))


@lru_cache(maxsize=2 * MAX_SEATS)
def _ahead(state: StopGoState) -> tuple[Turn, list[float]]:
    """The expert's turn, and each seat's chance after it."""
    position = _position(state)
    turn = odds.best(position, turns(position))
    outlook = odds.outlook_after(position, turn)
    if not turn.ends_round(position):
        return turn, odds.as_an_onlooker([(outlook, list(map(pack, state.hands)))])[0]
    wins = [count == min(outlook.hand_counts) for count in outlook.hand_counts]
    return turn, [each / sum(wins) for each in wins]
