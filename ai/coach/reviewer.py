"""A whole round: the chances as they went, every decision, and each seat's luck."""

import random
from collections.abc import Iterator
from functools import cache
from math import copysign
from typing import Any

from ai.coach import summary, swings
from ai.coach.decisions import had_a_choice, judge, spans
from ai.coach.evaluator import Moves, Names, difference, evaluator_for
from ai.coach.swings import Change
from game.match.analysis import Decision, Review, Swing
from game.match.round import Round
from game.match.undo import ends_decision
from game.rules.places import reveals_to

OTHER_DEALS = 64
"""How many deals the real one is compared with."""
_TURNING = 0.07
"""A smaller change is no turning point."""
_CHANCES_DONE, _DECISIONS_DONE = 0.05, 0.5
"""Roughly their shares of the time."""


def review(round: Round, names: Names) -> Iterator[Review]:
    """The quickest findings come first. To cancel, stop asking for more."""
    reviewer = _Reviewer(round, names)
    passes = (
        (reviewer.follow_chances, 0.0, _CHANCES_DONE),
        (reviewer.judge, _CHANCES_DONE, _DECISIONS_DONE),
        (reviewer.weigh_luck, _DECISIONS_DONE, 1.0),
    )
    for work, start, finish in passes:
        for first, end in spans(round.steps):
            work(first, end)
            yield reviewer.so_far(start + (finish - start) * end / (len(round.steps) + 1))
    reviewer.conclude()
    yield reviewer.so_far(1.0)


class _Reviewer:
    def __init__(self, round: Round, names: Names) -> None:
        self._round, self._names = round, names
        self._evaluator = evaluator_for(round.rules.name)
        self._moves = tuple(step.move for step in round.steps)
        self._sides = round.rules.sides(round.options, round.seats)
        self._side_of = {seat: index for index, side in enumerate(self._sides) for seat in side}
        self._chances = [chances_at(round, round.start, ())]
        self._decisions: dict[int, Decision] = {}
        self._luck = [0.0] * len(self._sides)
        self._changes: list[Change] = []
        self._swings: list[Swing] = []
        self._turning_points: dict[int, Swing] = {}
        self._named = cache(lambda index: swings.named(round, self._changes[index], names))

    def follow_chances(self, first: int, end: int) -> None:
        """The chance moves when a decision is complete, not card by card."""
        last = self._round.steps[end - 1]
        self._chances += [self._chances[-1]] * (end - first)
        if ends_decision(last):
            self._chances[-1] = chances_at(self._round, last.after, self._moves[:end])

    def judge(self, first: int, end: int) -> None:
        if had_a_choice(self._round, first, end):
            self._decisions[first] = judge(self._round, first, self._names)

    def weigh_luck(self, first: int, end: int) -> None:
        last, luck = self._round.steps[end - 1], [0.0] * len(self._sides)
        if not last.after.outcome and any(reveals_to(last.events, s) for s in self._side_of):
            luck = self._evaluator.luck(last, self._moves[:end])
            self._add_luck(luck)
        total = difference(self._chances[end], self._chances[first])
        self._changes.append(Change(first, end, total, luck, self._decisions.get(first)))
        if self._changes[-1].size >= swings.LARGE:
            self._swings.append(self._named(len(self._changes) - 1))

    def conclude(self) -> None:
        usual = self._evaluator.chances(_other_deals(self._round), ())
        self._add_luck(difference(self._chances[0], usual))
        for side, trend in enumerate(difference(self._chances[-1], self._chances[0])):
            towards = [change.total[side] * copysign(1, trend) for change in self._changes]
            if max(towards, default=0) >= _TURNING:
                self._turning_points[side] = self._named(towards.index(max(towards)))

    def _add_luck(self, luck: list[float]) -> None:
        self._luck = [a + b for a, b in zip(self._luck, luck, strict=True)]

    def so_far(self, progress: float) -> Review:
        decisions = tuple(self._decisions.values())
        seats = tuple(
            summary.report(
                [each for each in decisions if each.seat == seat],
                self._luck[side],
                self._turning_points.get(side),
                self._evaluator.habits,
            )
            for seat, side in sorted(self._side_of.items())
        )
        return Review(progress, tuple(self._chances), decisions, tuple(self._swings), seats)


def chances_at(round: Round, state: Any, history: Moves) -> tuple[float, ...]:
    """Each side's chance at the start of a decision, or its share of a finished round."""
    if not state.outcome:
        return tuple(evaluator_for(round.rules.name).standing(state, history))
    sides = round.rules.sides(round.options, round.seats)
    won = [side[0] in state.outcome.winners for side in sides]
    return tuple(each / sum(won) for each in won)


def _other_deals(round: Round) -> list[Any]:
    rng = random.Random(str(round.deck))  # so that its error does not repeat from round to round
    decks = (rng.sample(round.deck, len(round.deck)) for _ in range(OTHER_DEALS))
    return [round.rules.start(round.options, round.seats, round.dealer, deck)[0] for deck in decks]
