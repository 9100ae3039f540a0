from contextlib import ExitStack
from functools import cache

import pytest

from tests.browser import engines, network


def pytest_configure():
    network.go_home()


@pytest.fixture(scope="session")
def browsers():
    """Starts each when it is first asked for by name."""
    with ExitStack() as stack:
        yield cache(lambda name: stack.enter_context(engines.ENGINES[name]()))


@pytest.fixture
def chromium(browsers):
    return browsers("chromium")
