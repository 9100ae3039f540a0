"""The one Adam that both trainings use."""

import numpy as np
import pytest

from ai.learning.adam import Adam, descend

ADAM, RATE = Adam(*np.float32([0.9, 0.99, 1e-7])), np.float32(0.5)


def test_it_is_the_textbooks_for_one_weight_and_for_an_array() -> None:
    slopes, means, spreads = np.float32([[2, -1], [1, 0], [4, 0]])
    change, mean, spread = descend(ADAM, RATE, slopes, means, spreads)
    assert [*mean, *spread] == pytest.approx([1.1, -0.1, 4, 0.01], rel=1e-5)
    assert change == pytest.approx([0.275, -0.5], rel=1e-5)
    assert descend(ADAM, RATE, slopes[0], means[0], spreads[0]) == (change[0], mean[0], spread[0])
