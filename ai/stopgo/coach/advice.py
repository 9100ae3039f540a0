"""The best turn, and the price of another, from the mover's view alone."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from ai.coach.evaluator import MOST_CHOICES, Choice, Moves, difference
from ai.coach.look_ahead import Doubt, LookAhead, Shift
from ai.odds import chance_of
from ai.stopgo import odds, simulation
from ai.stopgo.bits import LANES, cards_after
from ai.stopgo.bots.styles import EXPERT
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, turns
from game.match.rollouts import Values, short_of_certain
from game.rules.stopgo.model import END, StopGoView

MODEL_ERROR = 0.04
"""The network only estimates, so a smaller difference says little."""
_DOUBT, _DOUBT_IN_A_DUEL, _DOUBT_BY_GAP = 0.2, 0.6, 0.6
"""How far the network usually misjudges the gap between two turns: at least so much in log-odds,
and further by a share of the gap. Measured against playing them to the end."""
_SLIGHT_DOUBT = 0.004
_TURNS = 144
"""Played for each line, all samples together."""
_MOST_LAPS = 3


class _Judgement:
    def __init__(self, position: Position) -> None:
        self._position = position
        best, options = EXPERT.turn(position), turns(position)
        options.sort(key=odds.worth(position, options).__getitem__, reverse=True)  # breaks ties
        self.first, *others = _priced(position, [best, *options])
        others = [each for each in others if each.result != self.first.result]
        glanced = [self.first, *sorted(others, key=lambda each: -each.chance)]
        # A duel's turns tell later. But it stops short of many different endings to solve.
        laps = min(position.draw_count // 4, _MOST_LAPS) if position.seats == 2 else 1
        self._laps = max(laps, 1)
        self._looks = bool(others) and not position.nothing_hidden
        self._ahead = LookAhead(self._trials, self.first, self._doubt)
        candidates = self.judged(_most_telling(position, glanced, MOST_CHOICES))
        self.choices = sorted(candidates, key=lambda each: -each.chance)

    def _trials(self, lines: Sequence[Moves], seeds: Sequence[str]) -> Values:
        return simulation.trials(self._position, list(map(Turn.of, lines)), seeds, self._laps)

    def _doubt(self, choice: Choice) -> Doubt:
        position, first = self._position, self.first.chance
        least = (_DOUBT_IN_A_DUEL if position.seats == 2 else _DOUBT) * first * (1 - first)
        size = least + _DOUBT_BY_GAP * abs(first - choice.chance)
        samples = _TURNS // (self._laps * position.seats)
        return Doubt(size, samples if size > _SLIGHT_DOUBT else 0)

    def judged(self, choices: list[Choice]) -> list[Choice]:
        if not self._looks:
            return choices
        going_on = [c for c in choices if not Turn.of(c.moves).ends_round(self._position)]
        shifts = dict(zip(going_on, self._ahead.shifts(going_on), strict=True))
        return [shifts.get(each, Shift()).of(each) for each in choices]


_judgement = lru_cache(maxsize=4)(_Judgement)


def choices(view: StopGoView) -> list[Choice]:
    return _judgement(Position.of(view)).choices


def first_glance(view: StopGoView) -> Choice:
    return _judgement(Position.of(view)).first


def _most_telling(position: Position, ranked: list[Choice], most: int) -> list[Choice]:
    """Still in order. One that only varies a better one's idea is the first to be left out."""
    ideas = [_idea(position, Turn.of(each.moves)) for each in ranked]
    fresh_first = sorted(range(len(ranked)), key=lambda rank: ideas[rank] in ideas[:rank])
    return [ranked[rank] for rank in sorted(fresh_first[:most])]


def _idea(position: Position, turn: Turn) -> Hashable:
    """Equal for turns that differ only in where an S goes, or in how many safe cards they lay."""
    colours = [bool(turn.spent & lane) for lane in LANES]
    return *colours, cards_after(turn.spent) & position.unseen, bool(turn.stops)


def choice(view: StopGoView, played: Moves) -> Choice:
    position = Position.of(view)
    return _judgement(position).judged(_priced(position, [_completed(position, played)]))[0]


def noise(view: StopGoView, best: Choice, played: Choice) -> float:
    """No estimate is needed in a solved ending, or to know that a win was passed up."""
    is_sure = Position.of(view).nothing_hidden or best.chance == 1 or played.chance == 0
    return 0.0 if is_sure else max(MODEL_ERROR, best.error, played.error)


def leaves_the_obvious(view: StopGoView, best: Choice, played: Choice) -> bool:
    return Turn.of(best.moves).spent == Position.of(view).hand


def roll_out(view: StopGoView, lines: Sequence[Moves], seeds: Sequence[str]) -> Values:
    position = Position.of(view)
    ways = [_completed(position, line) for line in lines]
    lucks = (simulation.luck_of_deals(position, way, seeds) for way in ways)
    return list(map(difference, simulation.trials(position, ways, seeds), lucks))


def _priced(position: Position, options: list[Turn]) -> list[Choice]:
    if position.nothing_hidden:
        chances = list(map(Ending(position).value, options))
    else:
        worth = odds.worth(position, options)
        chances = [_chance_from(worth[turn]) for turn in options]
    return [
        Choice(turn.moves(position), float(chance), (turn.spent, turn.stops))
        for turn, chance in zip(options, chances, strict=True)
    ]


def _chance_from(log_odds: float) -> float:
    if abs(log_odds) == odds.CERTAIN:
        return float(log_odds > 0)
    return short_of_certain(chance_of(log_odds))


def _completed(position: Position, played: Moves) -> Turn:
    turn = Turn.of(played)
    if played[-1] == END or turn.ends_round(position):
        return turn
    for move in played:
        position = position.after(move)
    return Turn.of((*played, *EXPERT.turn(position).lays))
