"""The window's side of the thinking processes. No call here waits for an answer."""

import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.commands.computer_server import END_OF_REPLIES, Request, encode
from game.match.analysis import Decision, Hint, Review
from game.match.computer import Job
from game.match.facts import RoundFacts
from game.match.record import Record
from game.rules import rules_for
from game.rules.phrase import Phrase
from game.rules.protocol import Move, View

T = TypeVar("T")

_PATIENCE_SECONDS = 15
_FROZEN = getattr(sys, "frozen", False)
COMMAND = [sys.executable, *([] if _FROZEN else ["-m", "game"]), "_computer_server"]


class _Process:
    """Started on first use, and again after it dies. It ends when its input is closed."""

    def __init__(self) -> None:
        self.child: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self._lock = threading.Lock()

    def ask(self, request: Request, kind: type[T], receive: Callable[[T], object]) -> str:
        """Blocks until the last reply, or until the process is gone. Returns what went wrong."""

        def revived(wanted: type, data: Any) -> object:
            parse = Phrase.from_json if wanted is Phrase else rules_for(request.game).parse_move
            return parse(data)

        try:
            child = self._running()
            assert child.stdin and child.stdout
            child.stdin.write(encode(request))
            child.stdin.flush()
            for line in child.stdout:
                if line == END_OF_REPLIES:
                    return ""
                receive(msgspec.json.decode(line, type=kind, dec_hook=revived))
            cause = f"{COMMAND[0]} ended, or was ended, before it answered."
        except Exception as error:  # on this thread it would leave the job waiting for ever
            cause = f"{COMMAND[0]} could not be asked: {error!r}"
        last_words = self.discard()
        return "" if self._stopped else f"{cause}\n{last_words}"

    def _running(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._stopped:
                raise OSError("stopped")
            self.child = self.child or subprocess.Popen(
                COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                # `-m` looks in the working folder first, which must not be a stranger's.
                cwd=None if _FROZEN else Path(__file__).parents[2],
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            return self.child

    def kill(self) -> None:
        with self._lock:
            if self.child:
                self.child.kill()

    def stop(self) -> None:
        self._stopped = True
        self.kill()

    def discard(self) -> str:
        """Returns what the process wrote to standard error."""
        self.kill()
        with self._lock:
            child, self.child = self.child, None
        if not child or not child.stderr:
            return ""
        last_words = child.stderr.read().decode(errors="replace")
        with suppress(OSError):  # a request may be stuck in the pipe
            child.__exit__(None, None, None)
        return last_words


class _LongJob(Job[T]):
    """Has a process of its own, so that cancelling is immediate and frees its memory."""

    def __init__(self, request: Request, kind: type[T], join: Callable[[T, T], T]) -> None:
        super().__init__()
        self._join = join
        self._process = _Process()
        threading.Thread(target=self._work, args=(request, kind)).start()

    def _work(self, request: Request, kind: type[T]) -> None:
        self.failure = self._process.ask(request, kind, self._receive)
        self._process.discard()
        self.done = True

    def _receive(self, news: T) -> None:
        self.value = news if self.value is None else self._join(self.value, news)

    def cancel(self) -> None:
        self._process.stop()


class ComputerClient:
    def __init__(self) -> None:
        self.process = _Process()
        self._queue = ThreadPoolExecutor(max_workers=1)
        self._long_jobs: list[Job[Any]] = []

    def move(self, view: View, level: str, seed: int) -> Job[Move]:
        return self._short(Request("move", view, level, seed), Move)

    def hint(self, view: View, names: Sequence[str]) -> Job[Hint]:
        return self._short(Request("hint", view, names=tuple(names)), Hint)

    def price(self, view: View, moves: Sequence[Move], names: Sequence[str]) -> Job[Decision]:
        request = Request("price", view, moves=tuple(map(str, moves)), names=tuple(names))
        return self._short(request, Decision)

    def review(self, record: Record, round_index: int) -> Job[Review]:
        request = Request("review", record=record, round=round_index)
        return self._long(request, Review, Review.joined)

    def stand_in(self, record: Record, seat: int) -> Job[RoundFacts]:
        return self._long(Request("stand_in", record=record, seat=seat), RoundFacts)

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

    def _long(
        self, request: Request, kind: type[T], join: Callable[[T, T], T] = lambda _, last: last
    ) -> Job[T]:
        job = _LongJob(request, kind, join)
        self._long_jobs = [*(each for each in self._long_jobs if not each.done), job]
        return job
