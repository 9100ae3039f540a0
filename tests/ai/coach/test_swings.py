"""Every large swing has a name, and a seat's summary follows from its decisions."""

import pytest

from ai import coach
from ai.coach import reviewer, summary, swings
from game.match.analysis import Decision, Line, Review
from game.match.marks import decisive_mistake
from game.rules.phrase import Phrase
from game.rules.skipbo.model import WILD, Seat
from game.storage.records import open_match
from tests.ai.skipbo.positions import position, seat
from tests.ai.stopgo import positions as stopgo
from tests.fixtures.games import FIXTURES, new_match, parsed

NAMES = ("Ada", "Robin", "Mira", "Otto")


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(reviewer, "OTHER_DEALS", 1)


def only_swing(game, state, *moves):
    current = new_match(game).round
    current.start = state
    for move in moves:
        current.play(parsed(move))
    *_, review = coach.review(current, NAMES)
    (swing,) = review.swings
    return swing.kind, swing.side, str(swing.text), str(swing.veiled)


def test_a_choice_is_named():
    state = position(seat(2, 1, hand=(1, 9, 9, 10, 11)), seat(1, 1))
    words = "A blunder, as the open cards show: Ada discards 9 on pile 1"
    assert only_swing("skipbo", state, "h9>d1") == ("choice", 1, words, words)


def test_a_certain_loss_is_the_rounds_blunder_whatever_the_graph_said_before():
    match = open_match(FIXTURES / "coach" / "sure-loss.json")
    blunder = coach.judge(match.round, 60, match.names)
    for fall in (blunder.cost, 0.99):
        change = swings.Change(60, 64, (-fall, fall), (0, 0), blunder)
        swing = swings.named(match.round, change, match.names)
        assert swing.kind == "choice" and "blunder, as the open cards show" in str(swing.veiled)
    assert decisive_mistake([blunder]) is blunder


@pytest.mark.parametrize(("fall", "has_swing"), [(0.1, False), (0.2, True)])
def test_a_round_has_a_turning_point_only_if_it_has_a_swing(monkeypatch, fall, has_swing):
    def chances_at(round, state, history):
        return (0.5 - fall, 0.5 + fall) if history else (0.5, 0.5)

    monkeypatch.setattr(reviewer, "chances_at", chances_at)
    current = new_match("stopgo").round
    current.play(parsed("end"))
    *_, review = coach.review(current, NAMES)
    assert bool(review.swings) == has_swing
    assert [seat.turning_point is not None for seat in review.seats] == [has_swing] * 2


def test_a_card_turned_up_is_named():
    state = position(Seat((WILD, 1), (5, 6, 7, 9, 9)), seat(4, 1))
    assert only_swing("skipbo", state, "s>b1")[:3] == (
        "draw",
        0,
        "Ada turned up the wild on the stock",
    )


def test_a_card_that_the_mover_could_not_see_is_named_and_can_stay_hidden():
    state = position(seat(11, 1, hand=(12,)), seat(4, 1, hand=(3, 7, 7, 8, 8)), build=(2, 9, 0, 0))
    kind, side, text, veiled = only_swing("skipbo", state, "h12>d1")
    assert (kind, side, text) == ("hidden", 1, "Ada could not see that Robin held the 3")
    assert "3" not in veiled


def test_a_drawn_card_is_named_and_can_stay_hidden():
    draw = ("r9", "g11", "y11", "y12", "b11", "b12")
    state = stopgo.position("g12", "r10 r11 r12", draw=draw, laid=True)
    kind, side, text, veiled = only_swing("stopgo", state, "end")
    assert (kind, side, text) == ("draw", 1, "Robin had a lucky draw: the red 9")
    assert veiled == "Robin had a lucky draw"


@pytest.mark.usefixtures("quick_coach")
def test_every_large_change_of_a_real_round_is_a_swing_and_news_add_up_to_the_whole():
    current = open_match(FIXTURES / "coach" / "unexplained-swing.json").round
    while len(current.steps) > 90:
        current.undo()
    sent = joined = Review()
    for review in coach.review(current, NAMES):
        joined, sent = joined.joined(review.since(sent)), review
    assert joined == review
    rows = review.chances
    large = [
        end
        for end in range(1, len(rows))
        if max(abs(a - b) for a, b in zip(rows[end], rows[end - 1], strict=True)) >= swings.LARGE
    ]
    assert large and [swing.end for swing in review.swings] == large
    assert all(any(name in str(swing.text) for name in NAMES) for swing in review.swings)


def test_the_costliest_habit_is_a_sum_and_a_costly_choice_weighs_more_in_the_accuracy():
    words = Phrase("Because")
    costs = [("wilds", 0.06), ("guard", 0.02), ("guard", 0.06), ("", 0.0)]
    decisions = [
        Decision(step, 0, (), cost, cost > 0, words, theme, (Line((), 0.5, words),), None)
        for step, (theme, cost) in enumerate(costs)
    ]
    report = summary.report(decisions, 0, None, {"wilds": words, "guard": words})
    assert (report.habit.theme, report.habit.steps) == ("guard", (2, 1))
    assert report.accuracy == pytest.approx((1.6 / 8 + 1.2 / 2 + 1.6 / 8 + 1) / 5.4)
    assert report.given_away == pytest.approx(0.14)
