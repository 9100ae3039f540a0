import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_short_soak(tmp_path, monkeypatch, quick_coach, seed):
    monkeypatch.setenv("TWELVES_HOME", str(tmp_path))
    monkey = Monkey(tmp_path, seed)
    seen = monkey.run(1500)
    monkey.app.close_phones()
    monkey.app.store.close()
    assert seen["checks"] > 3 and seen["Table"] > 300
