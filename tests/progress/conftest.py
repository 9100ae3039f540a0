import pytest

from game.progress.rungs import RUNGS, Rungs


@pytest.fixture
def even_rungs(monkeypatch):
    """1000, 1120 and so on, whatever has been measured."""
    for game, measured in RUNGS.items():
        rungs = (each._replace(rating=1000 + 120 * n) for n, each in enumerate(measured.rungs))
        stock = 20 if measured.rated_stock else 0
        monkeypatch.setitem(RUNGS, game, Rungs(tuple(rungs), clear_win=5, rated_stock=stock))
