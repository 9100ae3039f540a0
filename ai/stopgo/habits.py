"""Habits in Stop & go +. Each says of a turn: keeps it, breaks it, or has no bearing (None).

They are measured on the expert, who is made to lapse from one of them as the middle levels do.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

from ai.bot import Bot
from ai.habits.study import Occasion
from ai.odds import chance_of
from ai.stopgo import odds
from ai.stopgo.bits import LANE_OF, NUMBERS, each_bit, extras_in, pluses_in, size
from ai.stopgo.bots import TurnPlayer
from ai.stopgo.bots.likings import opened
from ai.stopgo.bots.styles import EXPERT, STYLES
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, going_out, turns
from game.rules.stopgo.model import StopGoMove, StopGoView

OPTIONS = {"must_lay": True}
MATTERS = 0.02
"""Much of an ending is decided already. A turn is counted if this much chance is at stake."""

Habit = Callable[[Position, Turn], bool | None]


def penalty(position: Position, turn: Turn) -> bool | None:
    """Takes a penalty card rather than let the rival in."""
    if position.draw_count and (not turn.spent or opened(position, turn)):
        return not turn.spent
    return None


def hoard(position: Position, turn: Turn) -> bool | None:
    """Takes a penalty card rather than use up a number that lets nobody in."""
    if not position.draw_count or extras_in(turn.spent) or opened(position, turn):
        return None
    return not turn.spent


def keep_stop(position: Position, turn: Turn) -> bool | None:
    """Keeps its S while there is a draw pile."""
    return not turn.stops if position.draw_count else None


def spare(position: Position, turn: Turn) -> bool | None:
    """Lays one card of a run, and keeps the rest for later turns."""
    numbers = turn.spent & NUMBERS
    if not numbers:
        return None
    return size(numbers) == len({LANE_OF[card] for card in each_bit(numbers)})


def gate(position: Position, turn: Turn) -> bool | None:
    """With no draw pile, opens no colour in which it holds nothing more."""
    return None if position.draw_count else _own_cards_behind(position, turn) != 0


def shut(position: Position, turn: Turn) -> bool | None:
    """With no draw pile, lays what lets nobody in."""
    return None if position.draw_count else not opened(position, turn)


def own_way(position: Position, turn: Turn) -> bool | None:
    """When it lets the rival in, chooses the colour in which most of its own cards wait."""
    behind = _own_cards_behind(position, turn)
    if behind is None:
        return None
    return behind == max(_own_cards_behind(position, each) or 0 for each in turns(position))


def plus(position: Position, turn: Turn) -> bool | None:
    """Keeps its + while it holds more than five numbers."""
    return not pluses_in(turn.spent) if size(position.hand & NUMBERS) > 5 else None


def count(position: Position, turn: Turn) -> bool | None:
    """With no draw pile, finds a turn that wins against any defence."""
    if not position.nothing_hidden:
        return None
    return _ending(position).wins(turn)


HABITS: dict[str, Habit] = {
    habit.__name__: habit
    for habit in (penalty, hoard, keep_stop, spare, gate, shut, own_way, plus, count)
}

_EXPERT = EXPERT._replace(solves_endings=False)
"""The solver would take most of the time."""
_ending = lru_cache(1)(Ending)


def _own_cards_behind(position: Position, turn: Turn) -> int | None:
    """In the colour that a turn opens for the rival, or the worst of several. None if none."""
    left = position.hand - turn.spent
    ways_in = each_bit(opened(position, turn))
    return min((size(left & LANE_OF[card]) for card in ways_in), default=None)


def observe(view: StopGoView, line: list[StopGoMove]) -> Iterator[Occasion]:
    """The habits that matter in this turn, one way or the other, and whether its line kept them."""
    position = Position.of(view)
    options = turns(position)
    if len(options) == 1 or going_out(position, options):
        return
    worth = odds.worth(position, options)
    for name, habit in HABITS.items():
        best = {habit(position, turn): worth[turn] for turn in sorted(worth, key=worth.__getitem__)}
        kept = habit(position, Turn.of(line))
        if kept is not None and (not kept) in best:
            gap = chance_of(best[True]) - chance_of(best[False])
            if abs(gap) >= MATTERS:
                yield Occasion(name, kept, 0 if kept else gap)


def player(without: str | None, model: int) -> Bot:
    """The expert, except that where level `model` breaks the habit, it does too, as best it can."""
    if not without:
        return TurnPlayer(_EXPERT.turn)
    habit = HABITS[without]

    def lapsing(position: Position, standing: object) -> Turn:
        own = _EXPERT.turn(position)
        if own.spent == position.hand or not habit(position, own):
            return own
        breaking = [turn for turn in turns(position) if habit(position, turn) is False]
        if breaking and habit(position, STYLES[model].turn(position)) is False:
            return odds.best(position, breaking)
        return own

    return TurnPlayer(lapsing)
