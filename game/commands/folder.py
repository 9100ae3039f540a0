"""What the commands that work on the family's folder share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from ai.arena.progress import ProgressBar
from game.clock import wall_clock
from game.progress.upkeep import Upkeep
from game.storage.places import default_home
from game.storage.store import Store

_MANY = 200


@contextmanager
def family_folder(command: str) -> Iterator[tuple[Store, Callable[[int, int], None]]]:
    """With a way to show progress. What the window would tell in a dialog goes to stderr."""
    store = Store(default_home(), wall_clock)
    store.after_reading = Upkeep(store)
    with closing(store), closing(ProgressBar()) as bar:

        def show(done: int, total: int) -> None:
            if total >= _MANY:
                bar.show(done / total, f"{done}/{total} files")

        store.games.catalogue.watcher = show
        yield store, show
    for notice in store.take_notices(for_good=False):
        print(f"twelves {command}: {notice}", file=sys.stderr)
