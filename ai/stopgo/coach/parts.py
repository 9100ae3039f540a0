"""A worse turn is changed into the better one a part at a time, so that each part has its price."""

from itertools import pairwise
from math import exp
from typing import NamedTuple

from ai.coach.evaluator import Choice
from ai.stopgo.bits import LANE_OF, LANES, NUMBERS, ONE_PLUS, STOPS, pluses_in, stops_in
from ai.stopgo.coach import advice
from ai.stopgo.coach.trial import Trial, Way
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn, turns
from game.rules.stopgo.model import StopGoView


class Part(NamedTuple):
    trial: Trial
    """Two turns that differ in this part alone. They need not be legal."""
    cost: float


def parts(view: StopGoView, better: Choice, worse: Choice) -> tuple[Part, ...]:
    """The S, the +, each further colour, a run's last card and the rest, the costliest first.
    The costs add up to the gap, so one is below zero where the worse turn did something well."""
    ways = _steps(Trial.of(Position.of(view), Turn.of(better.moves), Turn.of(worse.moves)))
    chances = [worse.chance]
    for before, way in pairwise(ways[:-1]):
        chances.append(_chance(view, way, before, chances[-1]))
    priced = pairwise(zip(ways, [*chances, better.chance], strict=True))
    found = [Part(Trial(good, bad), high - low) for (bad, low), (good, high) in priced]
    return tuple(sorted(found, key=lambda part: -part.cost))


def _chance(view: StopGoView, way: Way, before: Way, chance_before: float) -> float:
    """The judge's, like those that are shown. Only the network can price an illegal turn."""
    position = way.position
    if position.nothing_hidden:
        return way.exact()
    for turn in turns(position):
        if (turn.spent, turn.stops) == (way.turn.spent, way.turn.stops):
            return advice.choice(view, turn.moves(position)).chance
    odds = chance_before * exp(way.log_odds() - before.log_odds())
    return odds / (odds + 1 - chance_before)


def _steps(trial: Trial) -> list[Way]:
    better, worse = trial
    steps = [worse.turn]
    for mend in (_stops_mended, _pluses_returned, *[_colour_taken_back] * (len(LANES) - 1)):
        steps.append(mend(steps[-1], better.turn))
    if not better.position.nothing_hidden:  # there the whole loss would fall to the safe cards
        steps.append(_opening_taken_back(Way(better.position, steps[-1]), better))
    distinct = {(turn.spent, turn.stops): turn for turn in (*steps, better.turn)}
    return [Way(better.position, turn) for turn in distinct.values()]


def _stops_mended(turn: Turn, better: Turn) -> Turn:
    """An S that stands in for a number cannot be taken back, since that would make the turn a
    pass. So the better turn's numbers join it, and what is left between the two is the S."""
    if turn.stops and not turn.spent & NUMBERS:
        return _with_stops_of(better, turn)
    if turn.spent and (better.spent & NUMBERS or stops_in(turn.spent) > stops_in(better.spent)):
        return _with_stops_of(turn, better)
    return turn


def _with_stops_of(turn: Turn, other: Turn) -> Turn:
    return turn._replace(spent=turn.spent & ~STOPS | other.spent & STOPS, stops=other.stops)


def _pluses_returned(turn: Turn, better: Turn) -> Turn:
    surplus = max(pluses_in(turn.spent) - pluses_in(better.spent), 0)
    return turn._replace(spent=turn.spent - ONE_PLUS * surplus)


def _colour_taken_back(turn: Turn, better: Turn) -> Turn:
    """The last that the better turn leaves alone, while this one lays more colours."""
    mine, theirs = ([lane for lane in LANES if each.spent & lane] for each in (turn, better))
    if len(mine) <= max(len(theirs), 1):
        return turn
    laid = (LANE_OF[Turn.of([move]).spent & NUMBERS] for move in turn.lays if move.kind == "lay")
    surplus = [lane for lane in laid if lane in mine and lane not in theirs]
    return turn._replace(spent=turn.spent & ~surplus[-1])


def _opening_taken_back(way: Way, better: Way) -> Turn:
    """The card that lets others in, if safe cards that the better turn keeps lead up to it."""
    opening = [each.card for each in way.openings(better) if each.card >> 1 & way.only(better)]
    return way.turn._replace(spent=way.turn.spent - sum(opening[:1]))
