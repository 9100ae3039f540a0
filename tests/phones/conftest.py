import pytest

from game.phones import host
from game.storage.store import Store
from tests.fixtures.clock import Ticking
from tests.phones.rig import UNHURRIED, Rig, only_loopback


@pytest.fixture
def rigs(tmp_path):
    """Makes rigs that share one data folder, each as after a restart."""
    made = []

    def make(limits=UNHURRIED, **options):
        host.LIMITS = limits
        made.append(Rig(Store(tmp_path, Ticking()), **options))
        return made[-1]

    with only_loopback():
        yield make
    for each in made:
        each.close()


@pytest.fixture
def rig(rigs):
    return rigs()
