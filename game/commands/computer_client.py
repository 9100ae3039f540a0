"""The window's side of the thinking processes. No call here waits for an answer."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from game.commands.computer_process import Process
from game.commands.computer_server import Request
from game.commands.rolling import Rollers, ThinkingFailed
from game.match.analysis import Decision, Hint, Line, Review
from game.match.computer import Job
from game.match.facts import RoundFacts
from game.match.record import Record
from game.match.rollouts import Rolled
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View

T = TypeVar("T")

_PATIENCE_SECONDS = 15


class _LongJob(Job[T]):
    """Has a process of its own, so that cancelling is immediate and frees its memory."""

    def __init__(self, request: Request, kind: type[T], join: Callable[[T, T], T]) -> None:
        super().__init__()
        self._join = join
        self._process = Process()
        threading.Thread(target=self._work, args=(request, kind)).start()

    def _work(self, request: Request, kind: type[T]) -> None:
        self.failure = self._process.ask(request, kind, self._receive)
        self._process.discard()
        self.done = True

    def _receive(self, news: T) -> None:
        self.value = news if self.value is None else self._join(self.value, news)

    def cancel(self) -> None:
        self._process.stop()


class _DeepJob(Job[Rolled]):
    def __init__(self, view: View, lines: Sequence[Line], error: float) -> None:
        super().__init__()
        self._rollers = Rollers()
        threading.Thread(target=self._work, args=(view, lines, error)).start()

    def _work(self, view: View, lines: Sequence[Line], error: float) -> None:
        try:
            for rolled in self._rollers.sharpen(view, lines, error):
                self.value = rolled
        except ThinkingFailed as failure:
            self.failure = str(failure)
        self.done = True

    def cancel(self) -> None:
        self._rollers.stop()


class ComputerClient:
    def __init__(self) -> None:
        self.process = Process()
        self._queue = ThreadPoolExecutor(max_workers=1)
        self._long_jobs: list[Job[Any]] = []

    def move(self, view: View, level: str, seed: int) -> Job[Move]:
        return self._short(Request("move", view, level, seed), Move)

    def hint(self, view: View, names: Sequence[str]) -> Job[Hint]:
        return self._short(Request("hint", view, names=tuple(names)), Hint)

    def price(self, view: View, moves: Sequence[Move], names: Sequence[str]) -> Job[Decision]:
        request = Request("price", view, moves=tuple(map(str, moves)), names=tuple(names))
        return self._short(request, Decision)

    def deeper(self, view: View, lines: Sequence[Line], error: float) -> Job[Rolled]:
        return self._long(_DeepJob(view, lines, error))

    def review(self, record: Record, round_index: int) -> Job[Review]:
        request = Request("review", record=record, round=round_index)
        return self._long(_LongJob(request, Review, Review.joined))

    def review_seat(self, record: Record, round_index: int, seat: int) -> Job[Review]:
        request = Request("review_seat", record=record, round=round_index, seat=seat)
        return self._long(_LongJob(request, Review, Review.joined))

    def habits(self, game: str) -> Job[dict[str, Phrase]]:
        return self._long(_LongJob(Request("habits", about=game), dict[str, Phrase], dict.__or__))

    def stand_in(self, record: Record, seat: int) -> Job[RoundFacts]:
        request = Request("stand_in", record=record, seat=seat)
        return self._long(_LongJob(request, RoundFacts, lambda _, last: last))

    def close(self) -> None:
        for job in self._long_jobs:
            job.cancel()
        self.process.stop()
        self._queue.shutdown(cancel_futures=True)
        self.process.discard()

    def _short(self, request: Request, kind: type[T]) -> Job[T]:
        job: Job[T] = Job()

        def work() -> None:
            answers: list[T] = []
            for _ in range(2):  # the second time in a new process
                watchdog = threading.Timer(_PATIENCE_SECONDS, self.process.kill)
                watchdog.start()
                failure = self.process.ask(request, kind, answers.append)
                watchdog.cancel()
                if answers:
                    break
            job.value, job.failure = answers[0] if answers else None, failure
            job.done = True

        self._queue.submit(work)
        return job

    def _long(self, job: Job[T]) -> Job[T]:
        self._long_jobs = [*(each for each in self._long_jobs if not each.done), job]
        return job
