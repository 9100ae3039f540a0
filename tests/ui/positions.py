"""Matches arranged for a test. Seat 0 always begins."""

from collections import Counter
from pathlib import Path

from game.match import rematch
from game.match.match import Match
from game.rules.places import covered
from tests.ui.robot import new_match

FIXTURES = Path(__file__).parents[1] / "fixtures"


def stacked(match, first_cards):
    rest = Counter(match.round.deck) - Counter(first_cards)
    return rematch.with_deck(match, len(match.players) - 1, [*first_cards, *rest.elements()])


def skipbo(
    hand, stock=(9, 9, 9, 9, 9), then=(12, 12, 11, 11, 10), levels=(None, "beginner"), **options
):
    """`stock` is top first; the other seat's is all 8s. `then` is drawn after `hand`."""
    dealt = [card for own in reversed(stock) for card in (own, 8)]
    return stacked(new_match("skipbo", levels, stock=len(stock), **options), [*dealt, *hand, *then])


def stopgo(hand, levels=(None, "beginner")):
    """`hand` is nine cards: the eight dealt, and the first one drawn."""
    own, others = hand.split(), [f"b{number}" for number in range(5, 13)]
    dealt = [card for pair in zip(own, others, strict=False) for card in pair]
    return stacked(new_match("stopgo", levels), [*dealt, own[8]])


def rewound(match: Match, wanted):
    """The match just before the first step that is `wanted`, and that step's move."""
    current = match.round
    index = next(i for i, step in enumerate(current.steps) if wanted(step))
    move, seat = current.steps[index].move, current.steps[index].seat
    return rematch.as_it_stood(match, len(match.rounds) - 1, index, seat), move


def assert_table_is_true(robot):
    """The cards at rest on screen are those of the rules, each in its place."""
    table = robot.table
    truth = covered(table.match.rules.table(robot.round.state), table.mode.referee.eyes)

    def normal(piles):
        return {
            p: sorted(cards, key=str) if p.kind == "hand" else cards for p, cards in piles.items()
        }

    assert normal(table.stage.table()) == normal(truth)
    assert not table.stage.flying and table.stage.held is None
    for pile in table.stage.piles.values():
        assert all(sprite.pose == sprite.goal and sprite.flip == 1 for sprite in pile)
