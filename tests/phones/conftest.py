import pytest

from game.phones import server
from game.storage.store import Store
from tests.fixtures.clock import Ticking
from tests.phones.rig import Rig


@pytest.fixture
def rigs(tmp_path, monkeypatch):
    """Makes rigs that share one data folder, each on a port that the system picks."""
    monkeypatch.setattr(server, "PORTS", (0,))
    store, made = Store(tmp_path, Ticking()), []

    def make(**options):
        made.append(Rig(store, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()
    store.close()


@pytest.fixture
def rig(rigs):
    return rigs()
