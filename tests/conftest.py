import gc
import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["LANGUAGE"] = "en"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    """Searching every module and test for garbage again and again costs a twentieth of the run."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def quick_coach(monkeypatch):
    """It looks ahead as ever, but with few samples."""
    monkeypatch.setattr("ai.skipbo.coach.judge._TURNS", 0)
    monkeypatch.setattr("ai.skipbo.coach.judge._MORE_TURNS", 4)
    monkeypatch.setattr("ai.stopgo.coach.advice._TURNS", 48)
