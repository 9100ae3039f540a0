import pytest

from game.progress.protocol import PROGRESS


@pytest.fixture
def even_levels(monkeypatch):
    """1000, 1120 and so on, whatever has been measured."""
    for game, measured in PROGRESS.items():
        even = [each._replace(rating=1000 + 120 * n) for n, each in enumerate(measured.opponents)]
        own = measured._replace(opponents=even, clear_win=5)
        monkeypatch.setitem(PROGRESS._loaded, f"game.progress.{game}", own)
