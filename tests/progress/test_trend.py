import random

import pytest

from game.progress.trend import trend_of


@pytest.mark.parametrize(
    ("slips", "way"),
    [
        ([9, 9, 9, 0, 0, 0, 0], "too few rounds"),
        ([2, 2, 2, 1, 0, 0, 0, 0], "too few slips"),
        ([4, 5, 4, 5, 1, 0, 1, 0], "better"),
        ([1, 0, 1, 0, 4, 5, 4, 5], "worse"),
        ([3, 2, 3, 2, 2, 2, 1, 2], "unclear"),
        ([16, 0, 0, 0, 0, 0, 0, 0], "unclear"),
        ([9] * 40 + [1] * 40, "unclear"),
    ],
)
def test_a_trend_is_named_only_beyond_chance(slips, way):
    assert trend_of([(each, 20) for each in slips]).way == way


def test_somebody_who_does_not_change_is_seldom_told_so():
    dice = random.Random(1)
    careers = [
        [(sum(dice.random() < 0.1 for _ in range(20)), 20) for _ in range(12)] for _ in range(300)
    ]
    assert sum(trend_of(each).way in ("better", "worse") for each in careers) <= 15
