"""Positions for the tests of the Skip-Bo players: composed, or met in seeded play."""

import random
from collections.abc import Iterator, Sequence
from functools import cache

from ai.bot import Bot
from ai.skipbo.bots import make_bot
from game.match.round import Round
from game.rules.protocol import Move
from game.rules.skipbo import SKIPBO, SkipBoState, SkipBoView
from game.rules.skipbo.model import Cards, Seat, SkipBoMove
from tests.fixtures.games import eager_move, new_match, parsed

HOUSE_RULES = {"force_ones": True, "force_stock": True, "keep_wilds": True}
SET_UPS = {
    "duel": (2, {"stock": 12}),
    "handicap": (3, {"stock": [5, 9, 14]}),
    "partners": (4, {"stock": 6, "teams": True}),
    "dry deck": (6, {"stock": 20}),
    "six partners": (6, {"stock": 20, "teams": True}),
    "house rules": (2, {"stock": 12, "decks": 2, **HOUSE_RULES}),
}


def seat(top: int, count: int = 10, hand: Cards = (), discards: Sequence[Cards] = ()) -> Seat:
    piles = (*discards, *((),) * (4 - len(discards)))
    return Seat((6,) * (count - 1) + (top,), hand, piles)


def position(
    *seats: Seat, build: Cards = (0, 0, 0, 0), teams: bool = False, draw: int = 60
) -> SkipBoState:
    builds = tuple(tuple(range(1, height + 1)) for height in build)
    return SkipBoState(seats, draw=(9,) * draw, turn=0, teams=teams, builds=builds)


def view_of(state: SkipBoState) -> SkipBoView:
    return SKIPBO.view(state, state.turn)


def after(state: SkipBoState, moves: Sequence[Move | str]) -> SkipBoState:
    for move in moves:
        state, _ = SKIPBO.apply(state, parsed(move), tuple)
    return state


def turn_of(bot: Bot, state: SkipBoState) -> list[str]:
    """The bot's moves up to its first stock card or the end of its turn."""
    moves: list[str] = []
    while not moves or not (moves[-1].startswith(("s", "ps")) or state.turn != 0):
        moves.append(str(bot.choose(view_of(state))))
        state = after(state, moves[-1:])
    return moves


def whole_turn(bot: Bot, state: SkipBoState) -> tuple[list[SkipBoMove], SkipBoState]:
    moves, mover = [], state.turn
    while state.turn == mover and not state.outcome:
        moves.append(bot.choose(view_of(state)))
        state = after(state, moves[-1:])
    return moves, state


def new_round(set_up: str, deal: int) -> Round:
    seats, options = SET_UPS[set_up]
    return new_match("skipbo", seats, options, deal).round


@cache
def _casual_round(set_up: str) -> Round:
    current, bot, dice = new_round(set_up, 7), make_bot(4, 0), random.Random(7)
    while not current.outcome:
        stray = dice.random() < 0.15
        current.play(eager_move(current, dice) if stray else bot.choose(current.view()))
    return current


def met_in_play(set_up: str, count: int) -> Iterator[tuple[SkipBoState, SkipBoView]]:
    """About `count` positions spread over one round, each with its view and the history."""
    steps = _casual_round(set_up).steps
    for index in range(0, len(steps), max(1, len(steps) // count)):
        state, history = steps[index].before, tuple(step.move for step in steps[:index])
        yield state, SKIPBO.view(state, state.turn, history)


def five_wilds(teams: bool) -> SkipBoState:
    """About the widest turn there is: five wilds, and deep piles that all come off in order."""
    runs = [tuple((low + rise) % 12 + 1 for rise in range(8, -1, -1)) for low in (0, 3, 6, 9)]
    mover, others = seat(12, 20, (0,) * 5, runs), seat(7, 20)
    seats = (mover, others, seat(12, 20, (), runs), others) if teams else (mover, others)
    return position(*seats, build=(0, 1, 3, 6), teams=teams, draw=10)
