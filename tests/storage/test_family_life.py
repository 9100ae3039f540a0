import pytest

from tests.storage.family_life import WEIGHTS, live


@pytest.mark.parametrize("seed", ["a", "b"])
def test_no_round_is_lost_doubled_or_given_to_another_and_nothing_earned_goes(seed):
    done = live(500, seed)
    assert done.keys() >= {*WEIGHTS, "killed"} - {"merge", "delete_person"}
    assert done["finished rounds"] > 30
