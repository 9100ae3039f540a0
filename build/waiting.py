"""Waiting for another program, with a limit."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 60


def wait_for(probe: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: {what}")
        time.sleep(0.1)
    return found
