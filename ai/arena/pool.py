"""Shares a plan's deals among worker processes.

A worker reads the plan and then one deal index a line, and answers each with a line of JSON. It
exits the moment its input ends, so none outlives the arena, however that is ended.
"""

import contextlib
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Generator
from pathlib import Path
from typing import BinaryIO

import msgspec

from ai.arena import program
from ai.arena.games import play_deal
from ai.arena.plan import DealResult, Plan
from game.rules.errors import Refusal
from game.rules.phrase import Phrase

WORKER_EXIT_SECONDS = 5.0


def play(plan: Plan, jobs: int) -> Generator[DealResult, None, None]:
    """Every deal's result, in the order of the deals."""
    jobs = min(jobs, plan.deals)
    if jobs == 1:
        try:
            yield from (play_deal(plan, index) for index in range(plan.deals))
        finally:
            program.kill_all()
        return
    finished: queue.SimpleQueue[tuple[_Worker, bytes]] = queue.SimpleQueue()
    waiting = iter(range(plan.deals))
    early: dict[int, DealResult] = {}
    with contextlib.ExitStack() as stack:
        for _ in range(jobs):
            worker = stack.enter_context(contextlib.closing(_Worker(plan, finished)))
            worker.assign(next(waiting))
        for index in range(plan.deals):
            while index not in early:
                worker, line = _next_finished(finished)
                if not line.endswith(b"\n"):
                    raise Refusal(Phrase("A worker process of the arena ended unexpectedly"))
                early[worker.index] = msgspec.json.decode(line, type=DealResult)
                if (following := next(waiting, None)) is not None:
                    worker.assign(following)
            yield early.pop(index)


def _next_finished(finished: "queue.SimpleQueue[tuple[_Worker, bytes]]") -> "tuple[_Worker, bytes]":
    while True:
        # On Windows, Ctrl+C does not interrupt a wait without a timeout.
        with contextlib.suppress(queue.Empty):
            return finished.get(timeout=0.5)


class _Worker:
    def __init__(self, plan: Plan, finished: "queue.SimpleQueue[tuple[_Worker, bytes]]") -> None:
        frozen = getattr(sys, "frozen", False)
        try:
            self._process = subprocess.Popen(
                [sys.executable, *([] if frozen else ["-m", "game"]), "_arena_worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # `-m` looks in the working folder first, where `game` might be something else.
                cwd=None if frozen else Path(__file__).parents[2],
                **program.OWN_GROUP,
            )
        except OSError as error:
            raise Refusal(
                Phrase("A worker process could not be started ({cause})", cause=str(error))
            ) from None
        self.index = -1
        self._send(plan)
        threading.Thread(target=self._listen, args=(finished,), daemon=True).start()

    def assign(self, index: int) -> None:
        self.index = index
        self._send(index)

    def close(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(WORKER_EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _send(self, message: Plan | int) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # the listener reports a worker that has gone
            self._process.stdin.write(msgspec.json.encode(message) + b"\n")
            self._process.stdin.flush()

    def _listen(self, finished: "queue.SimpleQueue[tuple[_Worker, bytes]]") -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                finished.put((self, line))
        finished.put((self, b""))


def serve(requests: BinaryIO, results: BinaryIO) -> None:
    """Be a worker. Ends the whole process when `requests` ends, even in the middle of a game."""
    first = requests.readline()
    if not first:  # the arena was stopped as this worker started
        return
    try:
        plan = msgspec.json.decode(first, type=Plan)
    except msgspec.DecodeError:
        raise Refusal(Phrase("This command is only for the arena’s own use")) from None
    assigned: queue.SimpleQueue[int] = queue.SimpleQueue()

    def listen() -> None:
        try:
            for line in requests:
                assigned.put(int(line))
        finally:
            program.kill_all()
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        results.write(msgspec.json.encode(play_deal(plan, assigned.get())) + b"\n")
        results.flush()
