"""Who does the work whose length depends on how many games there are."""

from collections.abc import Callable
from typing import Protocol


class Worker(Protocol):
    def do(self, work: Callable[[], object]) -> None:
        """On another thread, in the order asked."""

    def give_way(self) -> None:
        """Called often during the work, which stands still for as long as this takes."""
