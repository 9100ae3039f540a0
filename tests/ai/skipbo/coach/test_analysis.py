"""What the coach is told."""

import pytest
from msgspec.structs import replace

from ai import coach
from ai.odds import chance_of
from ai.skipbo import network
from ai.skipbo.coach import analysis
from ai.skipbo.situation import situation_of
from ai.skipbo.turn import follow
from game.rules.places import reveals_to
from game.rules.skipbo import SKIPBO
from tests.ai.skipbo.positions import SET_UPS, met_in_play, position, seat, view_of
from tests.fixtures.games import parsed


def move_chances(view):
    return {move: analysis.line_chance(view, (move,)) for move in view.legal}


@pytest.mark.parametrize("set_up", SET_UPS)
def test_the_best_line_is_legal_and_stops_at_the_first_news(set_up):
    for state, view in met_in_play(set_up, 15):
        stops = []
        for move in analysis.best_line(view).moves:
            state, events = SKIPBO.apply(state, move, tuple)
            from_stock = move.from_stock
            stops.append(from_stock or state.turn != view.seat or reveals_to(events, view.seat))
        assert stops == [False] * (len(stops) - 1) + [True]


@pytest.mark.parametrize("set_up", SET_UPS)
def test_the_chances_agree_with_each_other(set_up):
    for _, view in met_in_play(set_up, 3):
        sides, moves = analysis.side_chances(view, analysis.chance(view)), move_chances(view)
        assert sum(sides) == pytest.approx(1)
        assert sides[view.seat % len(sides)] == analysis.chance(view)
        assert set(moves) == set(view.legal)
        assert 0 < min(moves.values()) <= max(moves.values()) == analysis.chance(view)


def test_throwing_a_won_round_away_is_priced():
    """Whatever the weights: the win is certain, and a discard is worth what the network says."""
    view = view_of(position(seat(3, 1, hand=(1, 2, 7, 8, 9)), seat(8, 1)))
    moves, situation = move_chances(view), situation_of(view)
    winning = [*map(parsed, ["h1>b2", "h2>b2", "s>b2"])]
    assert moves[parsed("h1>b3")] == analysis.line_chance(view, winning) == pytest.approx(1)
    discards = tuple(move for move in view.legal if not move.is_build)
    assert len(discards) == 20
    for move in discards:
        (estimate,) = network.log_odds(situation, [follow(view, situation, [move])[0]])
        assert moves[move] == pytest.approx(chance_of(estimate))
    decision = coach.price(view, discards[-1:], ("Ada", "Robin"))
    assert decision.mistake and decision.best.chance == 1 and decision.cost > 0.2


def test_moves_past_the_end_of_a_line_are_refused():
    view = view_of(position(seat(3, hand=(1, 7, 7, 8, 9)), seat(5)))
    with pytest.raises(ValueError, match="after the end"):
        analysis.line_chance(view, [parsed("h7>d4"), parsed("h1>b1")])


@pytest.mark.parametrize(("seats", "teams"), [(2, False), (3, False), (6, False), (4, True)])
def test_the_chance_rises_as_the_stock_shrinks(seats, teams):
    rivals = [seat(7, 12, hand=(2, 2, 2))] * (seats - 1)
    start = position(seat(9, hand=(3, 5, 8, 11, 12)), *rivals, teams=teams)
    chances = []
    for count in (20, 12, 4):
        mover = replace(start.seats[0], stock=(9,) * count)
        chances.append(analysis.chance(view_of(replace(start, seats=(mover, *rivals)))))
    assert chances[0] + 0.03 < chances[1] < chances[2] - 0.1
    assert chances[1] == pytest.approx((2 if teams else 1) / seats, abs=0.15)
