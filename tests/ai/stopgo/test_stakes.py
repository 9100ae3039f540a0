"""Near the end of a match, level 8 minds who wins the round."""

import pytest
from msgspec.structs import replace

from ai.stopgo import stakes
from game.rules.protocol import Standing
from tests.ai.stopgo.positions import position, random_states, turn_of


@pytest.mark.parametrize(
    ("standing", "winners", "share"),
    [
        (Standing((1, 0, 0), 2, None), [0], 1),
        (Standing((0, 1, 0), 2, None), [1], 0),
        (Standing((1, 1, 0), 2, None), [0, 1], 1 / 2),
        (Standing((0, 1, 0), 2, None), [2], 1 / 9),
        (Standing((0, 1, 0), 2, None), [0], 4 / 9),
        (Standing((0, 1, 0), 1, 0), [0], 1 / 2),
        (Standing((0, 1, 0), 1, 1), [2], 1 / 9),
    ],
)
def test_the_share_of_the_match_after_a_round(standing, winners, share):
    assert stakes.prospects(standing, winners, 0) == pytest.approx(share)


@pytest.mark.parametrize(
    ("standing", "matter"),
    [
        (Standing((0, 3, 0), 5, None), True),
        (Standing((0, 2, 0), 5, None), False),
        (Standing((0, 3, 0), 1, 1), True),
        (Standing((0, 3, 0), 1, 2), False),
        (Standing((0, 0, 0), 2, None), False),
        (Standing((0, 4), 5, None), False),
    ],
)
def test_the_score_counts_only_near_the_end_and_with_several_rivals(standing, matter):
    assert stakes.matter(standing) == matter


def test_one_who_cannot_win_the_match_still_plays_for_the_round():
    lost = Standing((0, 9, 0), 1, 0)
    states = [state for state in random_states(3, 2, 1, must_lay=True) if state.turn == 0]
    assert states
    for state in states:
        assert turn_of(8, replace(state, standing=lost)) == turn_of(8, state)


def test_it_risks_letting_a_rival_out_only_if_that_stops_the_leader():
    """The next seat's last card may be the blue 12."""
    state = position("b11 g12 r12", "b12", "S g11", must_lay=True)
    next_leads, last_leads = (Standing(scores, 2, None) for scores in ((0, 1, 0), (0, 0, 1)))
    assert "b11" not in turn_of(8, state)
    assert "b11" not in turn_of(8, replace(state, standing=next_leads))
    assert "b11" in turn_of(8, replace(state, standing=last_leads))
