"""Levels 2 to 8. All judge a turn with the same network, but each within its own habits."""

from typing import NamedTuple

from ai.odds import chance_of
from ai.stopgo import odds, stakes
from ai.stopgo.bits import size
from ai.stopgo.bots import likings
from ai.stopgo.bots.likings import Liking
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, going_out, turns
from game.rules.protocol import Standing


class Lean(NamedTuple):
    """What each point of a leaning seems worth beyond its true worth, in log-odds. It spaces the
    levels evenly, and the same mistake costs two seats and a larger table differently."""

    duel: float
    crowd: float


class Style(NamedTuple):
    always: tuple[Liking, ...] = ()
    """Each keeps the turns that it likes most, of those that the earlier ones kept."""
    leaning: Liking = likings.cards_laid
    """What it overrates, as people do."""
    lean: Lean = Lean(0, 0)
    takes_penalties: bool = False
    """On purpose, while it holds a card that would let nobody in."""
    solves_endings: bool = False
    plays_for_the_match: bool = False
    briskness: float = 0
    """With three or more seats, the chance that it gives up to lay another number or open a pile.
    Mostly this keeps a seat that has lost anyway from holding up the table."""

    def turn(self, position: Position, standing: Standing | None = None) -> Turn:
        options = turns(position)
        if out := going_out(position, options):
            return out
        if self.solves_endings and position.nothing_hidden and len(options) > 1:
            options = _best_in_ending(position, options)
        if not self.takes_penalties and likings.needs_no_penalty(position, options):
            options = [turn for turn in options if turn.spent]
        for likes in self.always:
            scores = [likes(position, turn) for turn in options]
            most = max(scores)
            options = [turn for turn, score in zip(options, scores, strict=True) if score == most]
        if len(options) == 1:
            return options[0]
        worth = odds.worth(position, options)
        if self.plays_for_the_match and standing and stakes.matter(standing):
            return stakes.best(position, standing, worth)
        if self.briskness and position.seats > 2:
            return max(
                options,
                key=lambda turn: (
                    chance_of(worth[turn])
                    + self.briskness * likings.moves_things_on(position, turn)
                ),
            )
        lean = self.lean.duel if position.seats == 2 else self.lean.crowd
        return max(options, key=lambda turn: worth[turn] + lean * self.leaning(position, turn))


def _best_in_ending(position: Position, options: list[Turn]) -> list[Turn]:
    ending = Ending(position)
    if wins := [turn for turn in options if ending.wins(turn)]:
        return [max(wins, key=lambda turn: size(turn.spent))]
    return [turn for turn in options if ending.value(turn)] or options


EXPERT = Style(takes_penalties=True, solves_endings=True, plays_for_the_match=True)
STYLES = {
    2: Style((likings.lays_a_number, likings.lays_whole_runs), lean=Lean(4.0, 4.0)),
    3: Style((likings.lays_its_longest_colour,), lean=Lean(4.3, 1.0)),
    4: Style(
        (likings.lays_a_number, likings.lays_one_card_a_pile), likings.low_piles, Lean(4.3, 0.2)
    ),
    5: Style((likings.opens_nothing_while_it_can_draw,), lean=Lean(2.0, 0.55)),
    6: Style((likings.stops_what_it_opens,), lean=Lean(0.7, 0.33), takes_penalties=True),
    7: Style((likings.keeps_stops_for_the_finish,), lean=Lean(0.12, 0.12), takes_penalties=True),
    8: EXPERT,
}
ALWAYS_LAY_STYLES = {
    2: STYLES[2]._replace(lean=Lean(40, 12)),
    3: STYLES[3]._replace(lean=Lean(19, 1.25)),
    4: STYLES[4]._replace(leaning=likings.piles_opened, lean=Lean(40, 2.0)),
    5: STYLES[5]._replace(lean=Lean(2.15, 0.7)),
    6: STYLES[6]._replace(lean=Lean(0.78, 0.42)),
    7: STYLES[7]._replace(lean=Lean(0.31, 0.25)),
    8: EXPERT._replace(briskness=0.025),
}
"""The same habits, spaced for that rule. A lean of 20 or more outweighs even a stranded +."""


def turn_at(level_number: int, position: Position, standing: Standing | None) -> Turn:
    styles = ALWAYS_LAY_STYLES if position.always_lay else STYLES
    return styles[level_number].turn(position, standing)
