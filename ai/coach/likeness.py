"""Whose play a seat's resembles, from how its decisions agree with what each level would do.

The shipped table says how often each level agrees with each other one in its own rounds;
`ai.coach.lookalikes` makes it. The coach's costs play no part.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import log
from typing import Any, NamedTuple

import msgspec

from ai.coach.decisions import had_a_choice, spans
from ai.coach.evaluator import Moves, mean_of
from ai.registry import make_bot
from assets import asset
from game.match.levels import LADDER
from game.match.round import Round, Step
from game.match.undo import ends_decision
from game.rules.places import DRAW, Moved
from game.rules.protocol import AnyRules

TABLE = "weights/likeness.json"
GRADES = 4
"""Of agreement: none; the same cards into the middle; the same put aside too; the same places."""
MOST_DECISIONS = 16
"""Of a seat in a round, so that a long round takes no longer."""
_FEWEST_DECISIONS = 4
_OWN_WAY = 0.5
"""A person is no copy of a character: the rest of their decisions may be any character's."""

Agreement = tuple[int, ...]
"""A grade for each level."""
Counts = list[list[list[int]]]
"""By who played (each level, and last an aimless player), the level compared with, and grade."""
Weights = list[list[float]]
"""What each grade of agreement with a level says for that level, in log-odds."""


class _Play(NamedTuple):
    """A decision, whatever the order of its cards and whichever of two equal piles it uses."""

    middle: list[str]
    aside: list[str]
    places: list[str]

    def grade(self, other: "_Play") -> int:
        differing = (n for n, (a, b) in enumerate(zip(self, other, strict=True)) if a != b)
        return next(differing, GRADES - 1)


def likeness(round: Round, seat: int) -> tuple[float, ...]:
    """For each level, the log-odds that it played this seat and not an aimless player."""
    weights = _weights(round.rules.name)
    return fit(agreements(round, seat), weights) if weights else ()


def fit(found: Sequence[Agreement], weights: Weights) -> tuple[float, ...]:
    """Empty if there is too little to go by."""
    if len(found) < _FEWEST_DECISIONS:
        return ()
    return tuple(sum(row[each[level]] for each in found) for level, row in enumerate(weights))


def agreements(round: Round, seat: int) -> list[Agreement]:
    own = [
        (first, end)
        for first, end in spans(round.steps)
        if round.steps[first].seat == seat
        and ends_decision(round.steps[end - 1])
        and had_a_choice(round, first, end)
    ]
    count, found = min(len(own), MOST_DECISIONS), []
    for first, end in (own[index * len(own) // count] for index in range(count)):
        state, history = round.steps[first].before, tuple(s.move for s in round.steps[:first])
        played = _play(round.rules, round.steps[first:end])
        theirs = [_play(round.rules, _line(round.rules, state, history, each)) for each in LADDER]
        grades = tuple(map(played.grade, theirs))
        if min(grades) < GRADES - 1:  # what all of them do tells nobody apart
            found.append(grades)
    return found


def _line(rules: AnyRules, state: Any, history: Moves, level: str) -> Iterator[Step]:
    bot = make_bot(rules.name, level, len(history))
    while True:
        move = bot.choose(rules.view(state, state.turn, history))
        after, events = rules.apply(state, move, tuple)
        yield (step := Step(state, move, events, after, None))
        if ends_decision(step):
            return
        state, history = after, (*history, move)


def _play(rules: AnyRules, steps: Iterable[Step]) -> _Play:
    play = _Play([], [], [])
    for step in steps:
        table = rules.table(step.before)
        for event in step.events:
            if isinstance(event, Moved) and event.source != DRAW:
                pile = table.get(event.target, ())
                if event.target.seat is None:
                    play.middle.append(f"{event.card} {event.source.kind}")
                else:
                    play.aside.append(str(event.card))
                    play.places.append(str(pile[-1:]))
    return _Play(*map(sorted, play))


def weights_from(counts: Counts) -> Weights:
    """Levels often agree, so a level is judged only by the agreement with itself: counting that
    with the others too would count one decision many times."""
    *levels, aimless = (
        [[(count + 1) / (sum(grades) + GRADES) for count in grades] for grades in row]
        for row in counts
    )
    anybody = [mean_of(column) for column in zip(*levels, strict=True)]
    return [
        [
            log((_OWN_WAY * own + (1 - _OWN_WAY) * usual) / by_chance)
            for own, usual, by_chance in zip(row[n], anybody[n], aimless[n], strict=True)
        ]
        for n, row in enumerate(levels)
    ]


def shipped() -> dict[str, Counts]:
    return msgspec.json.decode(asset(TABLE).read_bytes(), type=dict[str, Counts])


@cache
def _weights(game: str) -> Weights:
    counts = shipped().get(game)
    return weights_from(counts) if counts else []
