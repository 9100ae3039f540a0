"""Work that would hold up a frame. It is done on one other thread, in the order asked."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.storage.worker import this_thread

_LONGEST_PAUSE = 0.1
"""In case the frame itself is waiting for the work."""


class Background:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: deque[Callable[[], object]] = deque()
        self._answers: deque[Callable[[], object]] = deque()
        self._thread: threading.Thread | None = None
        self._between_frames = threading.Event()
        self._between_frames.set()
        self._finished = False
        self._error: Exception | None = None

    @property
    def busy(self) -> bool:
        return self._thread is not None or self._finished

    def do(self, work: Callable[[], object]) -> None:
        with self._lock:
            if not self._waiting or self._waiting[-1] != work:
                self._waiting.append(work)
            if not self._thread:
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()

    def ask(self, work: Callable[[], Callable[[], object]]) -> None:
        """What `work` returns is called between two frames, by `hand_back`."""
        self.do(lambda: self._answers.append(work()))

    def hand_back(self) -> None:
        while self._answers:
            self._answers.popleft()()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Python runs one thread at a time, so the work stands still while a frame is made."""
        self._between_frames.clear()
        try:
            yield
        finally:
            self._between_frames.set()

    def _pause(self) -> None:
        if not (self._between_frames.is_set() or self._between_frames.wait(_LONGEST_PAUSE)):
            self._between_frames.set()

    def take_news(self) -> bool:
        """Whether work has ended since the last call. Raises here what it raised there."""
        with self._lock:
            finished, error = self._finished, self._error
            self._finished, self._error = False, None
        if error:
            raise error
        return finished

    def wait(self) -> None:
        with self._lock:
            thread = self._thread
        if thread:
            thread.join()

    def _run(self) -> None:
        this_thread.pause = self._pause
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                work = self._waiting.popleft()
            self._pause()
            try:
                work()
            except Exception as error:
                self._error = error
            self._finished = True
