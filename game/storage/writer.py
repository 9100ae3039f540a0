"""Every write, in the order asked. One that fails waits here, and is tried until it works."""

import threading
from collections.abc import Callable, Hashable

from game.storage.worker import Worker

Job = Callable[[], object]


class Writer:
    """Any thread may ask. Without a worker, it writes at once."""

    def __init__(self, failed: Callable[[OSError], object]) -> None:
        """`failed` hears of each new failure: the first after all was well, or another cause."""
        self._failed = failed
        self._guard = threading.Lock()
        self._writing = threading.RLock()
        self._waiting: dict[Hashable, list[Job]] = {}
        self._running = False
        self.worker: Worker | None = None
        self.failure: OSError | None = None
        """Why something is only in memory."""

    def do(self, subject: Hashable, job: Job) -> None:
        """It takes the place of a waiting job with that subject, and must be safe to repeat."""
        with self._guard:
            self._waiting[subject] = [job]  # a list of its own tells it from an equal job
        self.retry()

    def retry(self) -> None:
        if self.worker:
            self.worker.do(self.finish)
        else:
            self.finish()

    def finish(self) -> bool:
        """Try all that waits, on this thread. Returns whether everything is written."""
        with self._writing:
            if not self._running:  # a job may ask for another
                self._running = True
                try:
                    self._note(self._try_all())
                finally:
                    self._running = False
            return not self.failure

    def _try_all(self) -> OSError | None:
        failures: dict[Hashable, OSError] = {}
        while due := [each for each in self._waiting.copy().items() if each[0] not in failures]:
            for subject, slot in due:
                try:
                    slot[0]()
                except OSError as error:
                    failures[subject] = error
                    continue
                with self._guard:
                    if self._waiting[subject] is slot:
                        del self._waiting[subject]
        return next(iter(failures.values()), None)

    def _note(self, failure: OSError | None) -> None:
        earlier, self.failure = self.failure, failure
        if failure and (not earlier or earlier.errno != failure.errno):
            self._failed(failure)
