"""Every kind of reason, checked under the real rules against the position it was given for."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from ai.coach.skipbo import reasons
from game.match.round import Step
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Moved, hand_of
from game.rules.skipbo import SKIPBO, SkipBoState
from game.rules.skipbo.model import PASS, WILD
from tests.ai.coach.lines import decisions, recorded_decisions
from tests.fixtures.games import new_match, parsed, sample
from tests.ui import positions

UNUSUAL = ("skipbo-standstill", "skipbo-dry-deck", "skipbo-partners-blocked")


def needs(state: SkipBoState) -> list[int]:
    return [len(pile) + 1 for pile in state.builds]


def shortest_way(state: SkipBoState, stock: int) -> list[int]:
    ways = []
    for number in needs(state):
        ways.append([])
        while number != stock:
            ways[-1].append(number)
            number = 1 if number == 12 else number + 1
    return min(ways, key=len)


@dataclass
class Case:
    steps: list[Step]
    said: Phrase

    def __post_init__(self) -> None:
        self.before, self.last = self.steps[0].before, self.steps[-1]
        self.seat, self.after = self.last.seat, self.last.after
        self.me = self.after.seats[self.seat]
        self.card, self.stock = self.said.params.get("card"), self.said.params.get("stock")
        self.sources = [
            str(step.move).split(">")[0].rstrip("0123456789")
            for step in self.steps
            if step.move.is_build
        ]
        discarded = self.last.move.target == "discard"
        self.pile = self.me.discards[self.last.move.slot] if discarded else ()
        self.is_own = self.me.stock[-1:] == (self.stock,)
        self.is_next_players = self.after.seats[self.after.turn].stock[-1:] == (self.stock,)

    @property
    def drew(self) -> bool:
        moved = [event for event in self.last.events if isinstance(event, Moved)]
        return any(each.source == DRAW and each.target == hand_of(self.seat) for each in moved)

    @property
    def way(self) -> list[int]:
        return shortest_way(self.after, self.me.stock[-1])


CHECKS: dict[str, Callable[[Case], object]] = {
    "This plays the last stock card and wins the round": lambda c: (
        c.after.outcome and c.seat in c.after.outcome.winners and not c.after.outcome.blocked
    ),
    "This reaches your partner’s stock card": lambda c: "ps" in c.sources,
    "Your stock card is a wild: play it as the {card}": lambda c: any(
        step.before.seats[c.seat].stock[-1] == WILD and needs(step.before)[step.move.slot] == c.card
        for step in c.steps
        if str(step.move).startswith("s>")
    ),
    "The {card} would fit now, but it can wait": lambda c: (
        c.card in needs(c.last.before) and c.card in c.last.before.seats[c.seat].hand
    ),
    "Your stock card fits right now": lambda c: str(c.steps[0].move).startswith("s>"),
    "This reaches your stock card and still leaves you a wild": lambda c: (
        "s" in c.sources and WILD in (c.me.hand + c.pile[-1:])
    ),
    "This reaches your stock card": lambda c: "s" in c.sources,
    "With no card left in hand, the turn ends with a pass": lambda c: c.last.move == PASS,
    "This leaves your hand empty, so you draw new cards and play on": lambda c: (
        c.drew and c.after.turn == c.seat
    ),
    "This builds past the {stock} on the next player’s stock": lambda c: (
        c.is_next_players and c.stock in needs(c.before) and c.stock not in needs(c.after)
    ),
    "Keep the {card}: it would let the next player reach their {stock}": lambda c: (
        c.is_next_players
        and c.card in c.me.hand
        and shortest_way(c.after, int(str(c.stock))) == [c.card]
    ),
    "This brings a pile closer to the {stock} on your stock": lambda c: (
        c.is_own and len(c.way) < len(shortest_way(c.before, c.me.stock[-1]))
    ),
    "Building from your hand makes room for more new cards next turn": lambda c: "h" in c.sources,
    "This clears cards from your discard piles": lambda c: "d" in c.sources,
    "The discard goes on an empty pile, so it covers nothing": lambda c: len(c.pile) == 1,
    "A wild on top of a discard pile can still be built": lambda c: c.pile[-1] == WILD,
    "The {card} goes on another {card}, which keeps them together": lambda c: (
        c.pile[-2:] == (c.card, c.card)
    ),
    "The {card} goes on the {under}, so they come off in order": lambda c: (
        c.pile[-2:] == (c.said.params["under"], c.card) and (c.pile[-2] - c.pile[-1]) % 12 == 1
    ),
    "This keeps the {card}, which is on the shortest way to your {stock}": lambda c: (
        c.is_own and c.card in c.me.hand and c.card in c.way
    ),
    "This saves your wild for a later turn": lambda c: WILD in c.me.hand,
    "The {card} is not on the shortest way to your {stock}": lambda c: (
        c.is_own and c.pile[-1] == c.card and c.card not in c.way
    ),
    "This ends your turn on discard pile {pile}": lambda c: str(c.last.move).endswith(
        f">d{c.said.params['pile']}"
    ),
}


def test_each_kind_of_reason_is_true_whenever_it_is_given() -> None:
    dice, given = random.Random(0), set()
    lines = [steps for name in UNUSUAL for steps in recorded_decisions(sample(name).round)]
    for deal, seats in enumerate([2, 2, 3, 4, 4, 6, 6], 1):
        options = {"stock": 5 if deal % 2 else 20, "teams": seats > 3}
        lines += decisions(new_match("skipbo", seats, options, deal).round, dice, eagerness=0.9)
    lines += decisions(new_match().round, dice, eagerness=0)
    for steps in lines:
        view = SKIPBO.view(steps[0].before, steps[0].seat)
        for said in reasons.reasons(view, tuple(step.move for step in steps)):
            assert CHECKS[said.template](Case(steps, said)), (said, steps)
            given.add(said.template)
    assert given == set(CHECKS)


def test_a_better_line_is_given_a_reason_that_the_played_one_lacks() -> None:
    view = positions.skipbo([1, 7, 7, 11, 12], stock=(9, 9, 9, 9, 9)).round.view()
    better, played = (parsed("h12>d1"),), (parsed("h1>b1"), parsed("h11>d1"))
    assert "empty pile" in str(reasons.reason(view, better))
    assert "keeps the 1" in str(reasons.reason(view, better, instead_of=played))
