"""What the expert weighs beside the chance of the round: the match, and a table that moves."""

import pytest
from msgspec.structs import replace

from ai.skipbo import stakes, valuation
from ai.skipbo.bots.expert import experts_line
from ai.skipbo.situation import side_count, situation_of
from game.rules.protocol import Standing
from tests.ai.skipbo.positions import met_in_play, position, seat, view_of


def races(scores, target=500, rounds_left=None):
    """With 10 cards against 12. A win scores 25, and 5 for each card that the rival has left."""
    view = view_of(position(seat(5, 10), seat(9, 12)))
    view = replace(view, standing=Standing(scores, target, rounds_left))
    found = stakes.races(view, situation_of(view))
    assert sum(race.share for race in found) == pytest.approx(1)
    return [(side_count(each, 0), side_count(each, 1)) for _, each in found]


def test_far_from_the_end_of_a_match_only_the_round_counts():
    assert races((100, 300)) == races((0, 60), rounds_left=1) == [(10, 12)]


def test_near_the_target_there_is_also_a_race_for_the_points_that_reach_it():
    assert races((430, 0)) == [(10, 4), (10, 12)]  # 9 of the rival's 12 must be left
    assert races((0, 440)) == [(4, 12), (10, 12)]  # with 6 left, the rival stays at 495
    assert races((490, 490)) == [(10, 12)]


def test_in_the_last_round_only_the_margin_that_decides_the_match_counts():
    assert races((0, 60), rounds_left=0) == [(10, 5)]  # 8 cards left give 65
    assert races((60, 0), rounds_left=0) == [(3, 12)]
    assert races((0, 200), rounds_left=0) == races((200, 0), rounds_left=0) == [(10, 12)]


def test_the_score_changes_the_experts_play():
    views = [view for _, view in met_in_play("duel", 40)]
    last_round = Standing((0, 45), 500, 0)
    assert any(
        experts_line(view) != experts_line(replace(view, standing=last_round)) for view in views
    )


def test_the_expert_builds_more_after_a_standstill_and_only_then(monkeypatch):
    dry = [replace(view, draw_count=0, completed=()) for _, view in met_in_play("dry deck", 25)]

    def builds(stalled):
        lines = (experts_line(replace(view, stalled=stalled)) for view in dry)
        return sum(move.is_build for line in lines for move in line)

    before, since = builds(False), builds(True)
    monkeypatch.setattr(valuation, "SHEDDING", 0)
    assert builds(False) == before and builds(True) < since
