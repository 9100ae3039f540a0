"""Rungs 2 to 8. All judge a turn with the same network, but each within its own habits."""

from typing import NamedTuple

from ai.stopgo import habits, odds, stakes
from ai.stopgo.bits import size
from ai.stopgo.habits import Habit
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, going_out, turns
from game.rules.protocol import Standing


class Lean(NamedTuple):
    """What each point of a leaning seems worth beyond its true worth, in log-odds. It spaces the
    rungs evenly, and the same mistake costs two seats and a larger table differently."""

    duel: float
    crowd: float


class Rung(NamedTuple):
    always: tuple[Habit, ...] = ()
    """Each keeps the turns that it likes most, of those that the earlier ones kept."""
    leaning: Habit = habits.cards_laid
    """What it overrates, as people do."""
    lean: Lean = Lean(0, 0)
    takes_penalties: bool = False
    """On purpose, while it holds a card that would let nobody in."""
    solves_endings: bool = False
    plays_for_the_match: bool = False

    def turn(self, position: Position, standing: Standing | None = None) -> Turn:
        options = turns(position)
        if out := going_out(position, options):
            return out
        if self.solves_endings and position.nothing_hidden and len(options) > 1:
            options = _best_in_ending(position, options)
        if not self.takes_penalties and habits.needs_no_penalty(position, options):
            options = [turn for turn in options if turn.spent]
        for habit in self.always:
            likings = [habit(position, turn) for turn in options]
            most = max(likings)
            options = [
                turn for turn, liking in zip(options, likings, strict=True) if liking == most
            ]
        if len(options) == 1:
            return options[0]
        worth = odds.worth(position, options)
        if self.plays_for_the_match and standing and stakes.matter(standing):
            return stakes.best(position, standing, worth)
        lean = self.lean.duel if position.seats == 2 else self.lean.crowd
        return max(options, key=lambda turn: worth[turn] + lean * self.leaning(position, turn))


def _best_in_ending(position: Position, options: list[Turn]) -> list[Turn]:
    ending = Ending(position)
    if wins := [turn for turn in options if ending.wins(turn)]:
        return [max(wins, key=lambda turn: size(turn.spent))]
    return [turn for turn in options if ending.value(turn)] or options


CHAMPION = Rung(takes_penalties=True, solves_endings=True, plays_for_the_match=True)
RUNGS = {
    2: Rung((habits.lays_a_number, habits.lays_whole_runs), lean=Lean(4.0, 4.0)),
    3: Rung((habits.lays_its_longest_colour,), lean=Lean(4.3, 1.0)),
    4: Rung((habits.lays_a_number, habits.lays_one_card_a_pile), habits.low_piles, Lean(4.3, 0.2)),
    5: Rung((habits.opens_nothing_while_it_can_draw,), lean=Lean(2.0, 0.55)),
    6: Rung((habits.stops_what_it_opens,), lean=Lean(0.7, 0.33), takes_penalties=True),
    7: Rung((habits.keeps_stops_for_the_finish,), lean=Lean(0.12, 0.12), takes_penalties=True),
    8: CHAMPION,
}
