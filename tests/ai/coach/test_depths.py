"""The judge's three depths, on positions where the first glance went wrong."""

import random
from statistics import NormalDist

import pytest
from msgspec.structs import replace

from ai import coach
from ai.coach.benchmark import NAMES
from ai.coach.decisions import spans
from ai.coach.evaluator import Choice
from ai.coach.look_ahead import Doubt, LookAhead
from game.match.analysis import Line
from game.match.rollouts import BATCH, Tally
from game.match.tutoring import is_worth_stopping
from game.rules.phrase import Phrase
from game.rules.stopgo import STOPGO
from game.storage.records import open_match
from tests.ai.skipbo.positions import position, seat, view_of
from tests.fixtures.games import RECORDS, new_match, parsed, play

COACH = RECORDS.parent / "coach"


def decision_at(name, move):
    played = open_match(COACH / f"{name}.json").rounds[0]
    return coach.judge(played, next(a for a, b in spans(played.steps) if move <= b), NAMES)


def test_a_turn_that_loses_to_open_cards_has_no_chance_and_the_tutor_stops_it():
    decision = decision_at("sure-loss", 61)
    assert (decision.chance, decision.error) == (0, 0)
    assert decision.cost > 0.2 and is_worth_stopping(decision)


@pytest.mark.parametrize(
    ("name", "share"), [("blocked", 1), ("blocked-tie", 0), ("blocked-empty", 1 / 6)]
)
def test_a_pass_that_blocks_the_round_is_worked_out(name, share):
    played = open_match(RECORDS / f"skipbo-{name}.json").round
    decision = coach.judge(played, len(played.steps) - 1, "ABCDEF")
    assert decision.chance == pytest.approx(share, abs=1e-12)
    assert ("block" in str(decision.reason)) == (share in (0, 1))
    assert is_worth_stopping(decision) == (share == 0)


def test_the_hint_blocks_a_round_that_it_then_wins():
    state = open_match(RECORDS / "skipbo-partners-blocked.json").round.steps[-1].before
    seats, own, rival = list(state.seats), state.turn, state.turn - 1
    given = seats[own].stock[:-1]
    seats[own] = replace(seats[own], stock=seats[own].stock[-1:])
    seats[rival] = replace(seats[rival], stock=given + seats[rival].stock)
    state = replace(state, seats=tuple(seats))
    best, other, *_ = coach.hint(view_of(state), "ABCD").lines
    assert (best.moves, best.chance) == ((parsed("pass"),), 1) and other.chance < 1


def test_a_loss_is_certain_after_a_partners_last_card_too():
    own, partner = seat(9, hand=(4, 12, 12)), seat(3, count=1)
    state = position(
        own, seat(5, count=1), partner, seat(6, count=1), build=(2, 9, 9, 9), teams=True
    )
    played = tuple(map(parsed, ("ps>b1", "h4>b1", "h12>d1")))
    assert coach.price(view_of(state), played, "ABCD").chance == 0


def test_an_estimate_of_stop_and_go_stays_short_of_certain():
    hands = ("b12",), ("+", "+"), ("b11", "y12", "y11"), ("g12",)
    start = new_match("stopgo", 4).round.start
    state = replace(start, hands=hands, draw=(), turn=1, piles=(12, 10, 11, 10), silent=1)
    view = STOPGO.view(replace(state, spent=("S", "S")), 1)
    assert 1e-6 < coach.hint(view, "ABCD").lines[0].chance < 0.01


def test_a_cost_that_the_first_glance_missed_lies_within_the_stated_error():
    """Three hundred rollouts to the end gave 24 ± 7 points."""
    decision = decision_at("underpriced", 205)
    assert decision.mistake and abs(decision.cost - 0.24) <= decision.error + 0.07


@pytest.mark.parametrize(("hand", "stock", "height"), [((3, 4, 5, 6, 10), 7, 2), ((5, 8, 9), 2, 1)])
def test_the_hint_takes_a_stock_card_and_the_tutor_stops_whoever_leaves_it(hand, stock, height):
    view = view_of(position(seat(stock, hand=hand), seat(11), build=(height, 0, 0, 0)))
    assert coach.hint(view, NAMES).moves[-1].from_stock
    assert is_worth_stopping(coach.price(view, (parsed(f"h{hand[-1]}>d1"),), NAMES))


def test_steady_samples_overrule_the_first_glance_and_wild_ones_hardly_count():
    first, other = Choice(("a",), 0.5, 1), Choice(("b",), 0.45, 2)

    def gain(values):
        results = {first.moves: [0.5] * 200, other.moves: values * 100}
        ahead = LookAhead(
            lambda lines, _: map(results.get, lines), first, lambda _: Doubt(0.005, 200)
        )
        return ahead.shifts([other])[0].amount

    assert gain([0.55, 0.55]) == pytest.approx(0.1, abs=0.005)
    assert 0 < gain([0.1, 1.0]) < 0.01


def test_an_error_bar_holds_the_true_chance_19_times_in_20():
    dice, line, inside = random.Random(1), Line((parsed("end"),), 0.5, Phrase("certain")), 0
    for _ in range(300):
        tally = Tally([line])
        for _ in range(4):  # as Skip-Bo's, which go through the next stock card in order
            trend = (0.4 * (n + dice.random()) / BATCH for n in range(BATCH))
            tally.add([[each + NormalDist(0.1, 0.2).inv_cdf(dice.random()) for each in trend]])
        (rolled,) = tally.rolled.lines
        inside += abs(rolled.chance - 0.3) <= rolled.error
    assert 275 <= inside <= 294


@pytest.mark.parametrize(("game", "options"), [("skipbo", {"stock": 5}), ("stopgo", {})])
def test_lines_share_their_cards_whatever_else_is_rolled_out(game, options):
    view = play(new_match(game, 3, options), 0).round.view()
    lines = [each.moves for each in coach.hint(view, NAMES).lines]
    together = coach.roll_out(view, lines, 1, range(3))
    assert len(lines) > 1 and coach.roll_out(view, lines[1:2], 1, range(3)) == together[1:2]
    assert coach.roll_out(view, lines[1:2], 2, range(3)) != together[1:2]
