"""Rungs 2 to 8. All judge a turn with the same network, but each within its own habits."""

from typing import NamedTuple

from ai.stopgo import habits, odds
from ai.stopgo.bits import size
from ai.stopgo.habits import Habit
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, going_out, turns


class Rung(NamedTuple):
    habits: tuple[Habit, ...] = ()
    """Each keeps the turns that it likes most, of those that the earlier ones kept."""
    haste: float = 0.0
    """What being rid of a card seems worth beyond its true worth, in log-odds. It is the mistake
    that people make, and it spaces the rungs evenly."""
    takes_penalties: bool = False
    """On purpose, while it holds a card that would let nobody in."""
    solves_endings: bool = False

    def turn(self, position: Position) -> Turn:
        options = turns(position)
        if out := going_out(position, options):
            return out
        if self.solves_endings and position.nothing_hidden and len(options) > 1:
            options = _best_in_ending(position, options)
        if not self.takes_penalties and habits.needs_no_penalty(position, options):
            options = [turn for turn in options if turn.spent]
        for habit in self.habits:
            likings = [habit(position, turn) for turn in options]
            most = max(likings)
            options = [
                turn for turn, liking in zip(options, likings, strict=True) if liking == most
            ]
        if len(options) == 1:
            return options[0]
        worth = odds.worth(position, options)
        return max(options, key=lambda turn: worth[turn] + self.haste * size(turn.spent))


def _best_in_ending(position: Position, options: list[Turn]) -> list[Turn]:
    ending = Ending(position)
    if wins := [turn for turn in options if ending.wins(turn)]:
        return [max(wins, key=lambda turn: size(turn.spent))]
    return [turn for turn in options if ending.value(turn)] or options


CHAMPION = Rung(takes_penalties=True, solves_endings=True)
RUNGS = {
    2: Rung((habits.lays_a_number, habits.lays_whole_runs), haste=0.3),
    3: Rung((habits.lays_its_longest_colour,), haste=0.6),
    4: Rung((habits.lays_a_number, habits.lays_one_card_a_pile), haste=0.5),
    5: Rung((habits.opens_nothing_while_it_can_draw,), haste=0.2),
    6: Rung((habits.stops_what_it_opens,), haste=0.1, takes_penalties=True),
    7: Rung((habits.keeps_stops_for_the_finish,), takes_penalties=True),
    8: CHAMPION,
}
