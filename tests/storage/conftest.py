import errno
import os
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from game.storage.store import Store
from tests.fixtures.clock import Ticking


@pytest.fixture
def launch(tmp_path: Path) -> Iterator[Callable[[], Store]]:
    """Starts one more copy on the same folder, which does not exist at first."""
    running: list[Store] = []

    def start() -> Store:
        running.append(Store(tmp_path / "Jörg’s games" / "twelves", Ticking()))
        return running[-1]

    yield start
    for each in running:
        each.close()


@pytest.fixture
def store(launch: Callable[[], Store]) -> Store:
    return launch()


@pytest.fixture
def fill_disk(monkeypatch: pytest.MonkeyPatch) -> Callable[[bool], None]:
    real = os.fsync

    def refuse(descriptor: int) -> None:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    return lambda full: monkeypatch.setattr(os, "fsync", refuse if full else real)
