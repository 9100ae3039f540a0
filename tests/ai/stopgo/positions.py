"""Positions of Stop & go + for tests: written out, or met in seeded play."""

import random
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import replace

from ai.stopgo.bots import make_bot
from game.rules.protocol import Move
from game.rules.stopgo import STOPGO, StopGoState, StopGoView
from game.rules.stopgo.model import NUMBER_CARDS
from tests.fixtures.games import new_match, parsed

TABLES = [(2, 2, True), (2, 4, False), (3, 4, True), (4, 2, False), (6, 2, True), (6, 4, False)]
"""Seats, `extras` and `must_lay`."""


def position(*hands: str, **fields: Any) -> StopGoState:
    """Seat 0 to move, nothing to draw, and every card that no hand holds laid or spent."""
    cards = tuple(tuple(hand.split()) for hand in hands)
    held = [card for hand in cards for card in hand] + list(fields.setdefault("draw", ()))
    piles = tuple(sum(c[0] == colour and c not in held for c in NUMBER_CARDS) for colour in "rygb")
    spent = tuple(extra for extra in "S+" for _ in range(2 - held.count(extra)))
    state = StopGoState(hands=cards, turn=0, piles=piles, spent=spent, **fields)
    STOPGO.check_view(view_of(state))
    return state


def view_of(state: StopGoState) -> StopGoView:
    return STOPGO.view(state, state.turn)


def after(state: StopGoState, *moves: Move | str) -> StopGoState:
    for move in moves:
        state, _ = STOPGO.apply(state, parsed(move), tuple)
    return state


def turn_of(level_number: int, state: StopGoState) -> list[str]:
    bot, seat, moves = make_bot(level_number, 0), state.turn, []
    while not state.outcome and state.turn == seat:
        moves.append(str(bot.choose(view_of(state))))
        state = after(state, moves[-1])
    return moves


def random_states(
    seats: int, extras: int, deal: int, must_lay: bool = False
) -> Iterator[StopGoState]:
    """Every position of a round in which S and + are kept long enough to matter."""
    state, dice = (
        new_match("stopgo", seats, {"extras": extras, "must_lay": must_lay}, deal).round.start,
        random.Random(deal),
    )
    while not state.outcome:
        yield state
        legal = STOPGO.legal(state)
        odds = [0.05 if move.kind == "stop" or move.with_plus else 1 for move in legal]
        state = after(state, dice.choices(legal, odds)[0])


def with_hidden_cards_moved(state: StopGoState, dice: random.Random) -> StopGoState:
    others = [seat for seat in range(len(state.hands)) if seat != state.turn]
    cards = [*state.draw, *(card for seat in others for card in state.hands[seat])]
    dice.shuffle(cards)
    hands = tuple(
        tuple(cards.pop() for _ in hand) if seat in others else hand
        for seat, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, draw=tuple(cards))


@cache
def minimax(state: StopGoState) -> float:
    """Seat 0's share of the win."""
    if state.outcome:
        return state.outcome.points[0] / len(state.outcome.winners)
    best = max if state.turn == 0 else min
    following = (after(state, move) for move in STOPGO.legal(state))
    return best(minimax(replace(each, spent=tuple(sorted(each.spent)))) for each in following)
