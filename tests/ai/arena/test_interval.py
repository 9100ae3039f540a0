"""The confidence interval, against simulated arenas whose true win rate is known."""

import random

import pytest

from ai.arena.report import interval


@pytest.mark.parametrize(
    ("first_seat", "second_seat", "alike"),
    [(0.6, 0.6, False), (0.95, 0.95, False), (0.9, 0.3, False), (0.6, 0.6, True)],
    ids=["independent", "lopsided", "the seat matters", "the deal decides both games"],
)
def test_it_covers_the_truth_19_times_in_20(
    first_seat: float, second_seat: float, alike: bool
) -> None:
    dice, covered = random.Random(0), 0
    for _ in range(1000):
        shares = []
        for _ in range(40):
            roll = dice.random()
            second_roll = roll if alike else dice.random()
            shares.append(((roll < first_seat) + (second_roll < second_seat)) / 2)
        low, high = interval(shares, 2)
        covered += low <= (first_seat + second_seat) / 2 <= high
    assert 930 <= covered <= 990


def test_a_clean_sweep_is_not_certainty() -> None:
    assert interval([1.0] * 10, 2) == pytest.approx((0.722, 1.0), abs=0.001)
