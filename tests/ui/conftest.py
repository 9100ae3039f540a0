import pytest

from tests.phones.rig import only_loopback
from tests.ui.robot import Robot


@pytest.fixture(autouse=True)
def no_network():
    with only_loopback():
        yield


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The robot saves after every move. What reaches the disk is for the storage tests."""
    monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.fixture
def hire(tmp_path, quick_coach):
    """Makes robots that share one user folder."""
    robots = []

    def make(**kwargs):
        robots.append(Robot(tmp_path / "home", **kwargs))
        return robots[-1]

    yield make
    for robot in robots:
        robot.app.go_home()
        robot.app.close_phones()
        robot.app.store.close()


@pytest.fixture
def robot(hire):
    return hire()
