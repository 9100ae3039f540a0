"""A whole round: the chances as they went, every decision, and each seat's luck."""

import random
from collections.abc import Collection, Iterator
from math import copysign
from typing import Any

from ai.coach import summary, swings
from ai.coach.decisions import had_a_choice, judge, spans
from ai.coach.evaluator import Moves, Names, difference, evaluator_for
from ai.coach.likeness import likeness
from ai.coach.swings import Change
from game.match.analysis import Decision, Review, Swing
from game.match.marks import decisive_mistake
from game.match.round import Round
from game.match.undo import ends_decision
from game.rules.places import reveals_to

OTHER_DEALS = 64
"""How many deals the real one is compared with."""
_DECISIONS_DONE = 0.85
"""Roughly their share of the time."""


def review(round: Round, names: Names, people: Collection[int] = ()) -> Iterator[Review]:
    """The quickest findings come first. To cancel, stop asking for more.

    Only the seats of `people` are compared with the characters.
    """
    reviewer = _Reviewer(round, names)
    passes = (reviewer.follow, 0.0, _DECISIONS_DONE), (reviewer.weigh_luck, _DECISIONS_DONE, 1.0)
    for work, start, finish in passes:
        for first, end in spans(round.steps):
            work(first, end)
            yield reviewer.so_far(start + (finish - start) * end / (len(round.steps) + 1))
    reviewer.conclude()
    reviewer.compare(people)
    yield reviewer.so_far(1.0)


def review_seat(round: Round, names: Names, seat: int) -> Iterator[Review]:
    """Only this seat's decisions and whom it played like: no graph, luck or swings."""
    reviewer = _Reviewer(round, names)
    for first, end in spans(round.steps):
        if round.steps[first].seat == seat:
            reviewer.judge(first, end)
            yield reviewer.so_far(end / (len(round.steps) + 1))
    reviewer.compare([seat])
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
        self._swings: list[Swing] = []
        self._turning_points: dict[int, Swing] = {}
        self._likeness: dict[int, tuple[float, ...]] = {}

    def follow(self, first: int, end: int) -> None:
        """The chance moves when a decision is complete, not card by card."""
        self.judge(first, end)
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
        change = Change(first, end, total, luck, self._decisions.get(first))
        if change.size >= swings.LARGE:
            self._swings.append(swings.named(self._round, change, self._names))

    def conclude(self) -> None:
        usual = self._evaluator.chances(_other_deals(self._round), ())
        self._add_luck(difference(self._chances[0], usual))
        for seat in self._side_of:
            if swing := self._turning_point(seat):
                self._turning_points[seat] = swing

    def _turning_point(self, seat: int) -> Swing | None:
        """One of the swings, so that a round without any has none."""
        chances = [row[self._side_of[seat]] for row in self._chances]
        trend, throw = copysign(1, chances[-1] - chances[0]), self._throw(seat)

        def merit(swing: Swing) -> tuple[bool, float]:
            towards = (chances[swing.end] - chances[swing.step]) * trend
            return throw is not None and swing.step == throw.step, towards

        return max(
            (s for s in self._swings if merit(s) >= (False, swings.LARGE)), key=merit, default=None
        )

    def compare(self, seats: Collection[int]) -> None:
        self._likeness = {seat: likeness(self._round, seat) for seat in seats}

    def _decisions_of(self, seat: int) -> list[Decision]:
        return [each for each in self._decisions.values() if each.seat == seat]

    def _throw(self, seat: int) -> Decision | None:
        lost = (outcome := self._round.outcome) and seat not in outcome.winners
        return decisive_mistake(self._decisions_of(seat)) if lost else None

    def _add_luck(self, luck: list[float]) -> None:
        self._luck = [a + b for a, b in zip(self._luck, luck, strict=True)]

    def so_far(self, progress: float) -> Review:
        decisions = tuple(self._decisions.values())
        seats = tuple(
            summary.report(
                self._decisions_of(seat),
                self._luck[side],
                self._turning_points.get(seat),
                self._evaluator.habits,
                self._throw(seat) is not None,
                self._likeness.get(seat, ()),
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
