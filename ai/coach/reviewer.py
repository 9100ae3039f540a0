"""A whole round: the chances as they went, and each seat's luck apart from its skill."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ai.coach.decisions import Priced, decision_end, ends_decision, price
from ai.coach.evaluator import Line, difference, evaluator_for
from ai.coach.verdicts import verdict
from game.match.analysis import Decision, Review, SeatReport
from game.match.round import Round, Step
from game.rules.places import reveals_to

MISTAKES_SHOWN = 3
OTHER_DEALS = 64
"""How many deals the real one is compared with."""


@dataclass
class _Account:
    """One seat's choices so far."""

    decisions: int = 0
    given_away: float = 0.0
    mistakes: list[Decision] = field(default_factory=list)

    def enter(self, priced: Priced) -> None:
        self.decisions += 1
        self.given_away += priced.estimate
        if priced.decision.mistake:
            self.mistakes = _costliest_first([*self.mistakes, priced.decision])[:MISTAKES_SHOWN]

    def report(self, luck: float) -> SeatReport:
        given_away = max(self.given_away, sum(mistake.cost for mistake in self.mistakes), 0.0)
        words = verdict(luck, given_away, self.decisions, bool(self.mistakes))
        return SeatReport(luck, given_away, self.decisions, words)


def review(round: Round) -> Iterator[Review]:
    """The round as it stands now, a decision at a time. To cancel, stop asking for more."""
    return _review(round, tuple(round.steps))


def _review(round: Round, steps: Sequence[Step]) -> Iterator[Review]:
    rules, evaluator = round.rules, evaluator_for(round.rules.name)
    sides = rules.sides(round.options, round.seats)
    side_of = {seat: index for index, side in enumerate(sides) for seat in side}
    moves = tuple(step.move for step in steps)
    accounts = [_Account() for _ in range(round.seats)]
    chances = [chances_at(round, round.start, ())]
    luck = difference(chances[0], evaluator.chances(_other_deals(round), ()))

    def so_far() -> Review:
        return Review(
            progress=len(chances) / (len(steps) + 1),
            chances=tuple(chances),
            seats=tuple(each.report(luck[side_of[seat]]) for seat, each in enumerate(accounts)),
            mistakes=tuple(_costliest_first([m for each in accounts for m in each.mistakes])),
        )

    yield so_far()
    first = 0
    while first < len(steps):
        end = decision_end(steps, first)
        last = steps[end - 1]
        if any(len(rules.legal(step.before)) > 1 for step in steps[first:end]):
            accounts[last.seat].enter(price(rules, steps, first))
        # The chance moves when a decision is complete, not card by card.
        chances += [chances[-1]] * (end - first)
        if ends_decision(last):
            chances[-1] = chances_at(round, last.after, moves[:end])
        if not last.after.outcome and any(reveals_to(last.events, seat) for seat in side_of):
            luck = [a + b for a, b in zip(luck, evaluator.luck(last, moves[:end]), strict=True)]
        first = end
        yield so_far()


def chances_at(round: Round, state: Any, history: Line) -> tuple[float, ...]:
    """Each side's chance at the start of a decision, or its share of a finished round."""
    if not state.outcome:
        return tuple(evaluator_for(round.rules.name).chances([state], history))
    sides = round.rules.sides(round.options, round.seats)
    won = [side[0] in state.outcome.winners for side in sides]
    return tuple(each / sum(won) for each in won)


def _other_deals(round: Round) -> list[Any]:
    rng = random.Random(str(round.deck))  # so that its error does not repeat from round to round
    decks = (rng.sample(round.deck, len(round.deck)) for _ in range(OTHER_DEALS))
    return [round.rules.start(round.options, round.seats, round.dealer, deck)[0] for deck in decks]


def _costliest_first(decisions: list[Decision]) -> list[Decision]:
    """Of equally costly ones the latest comes first: it is the one that was not made good."""
    return sorted(decisions, key=lambda decision: (-decision.cost, -decision.step))
