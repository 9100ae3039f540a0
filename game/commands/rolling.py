"""Rollouts on every core. The batches count in order, so that the cores change no answer."""

import sys
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from queue import SimpleQueue

from game.commands.computer_process import Process
from game.commands.computer_server import Request
from game.commands.cores import available_cores
from game.match.analysis import Line
from game.match.rollouts import BATCH, Rolled, Tally, Values
from game.rules.protocol import View

_MOST_PROCESSES = 8


class ThinkingFailed(Exception):
    """Its text is for the log, and is empty if the work was stopped."""


def batches(view: View, tally: Tally, seed: int = 0, count: int = sys.maxsize) -> Iterator[Request]:
    lines = tuple(tuple(map(str, each)) for each in tally.open_lines)
    for first in range(0, count, BATCH):
        numbers = first, min(first + BATCH, count)
        yield Request("roll_out", view, seed=seed, lines=lines, rollouts=numbers)


class Rollers:
    """For one decision."""

    def __init__(self) -> None:
        self._processes = [Process() for _ in range(min(available_cores(), _MOST_PROCESSES))]
        self._idle: SimpleQueue[Process] = SimpleQueue()
        for process in self._processes:
            self._idle.put(process)

    def sharpen(
        self,
        view: View,
        lines: Sequence[Line],
        error: float,
        seed: int = 0,
        most: int = sys.maxsize,
    ) -> Generator[Rolled, None, None]:
        """After each batch, until no error is larger, or `most` rollouts are made."""
        tally = Tally(lines)
        if not tally.open_lines:
            yield tally.rolled
            return
        requests, threads = (
            batches(view, tally, seed, most),
            ThreadPoolExecutor(len(self._processes)),
        )
        try:
            first = islice(requests, 2 * len(self._processes))
            waiting = deque(threads.submit(self._roll, each) for each in first)
            while waiting:
                tally.add(waiting.popleft().result())
                yield (rolled := tally.rolled)
                if rolled.progress(error) == 1:
                    break
                waiting += [threads.submit(self._roll, each) for each in islice(requests, 1)]
        finally:
            self.stop()
            threads.shutdown(cancel_futures=True)
            for process in self._processes:
                process.discard()

    def _roll(self, request: Request) -> Values:
        process, answers = self._idle.get(), list[Values]()
        failure = process.ask(request, Values, answers.append)
        self._idle.put(process)
        if not answers:
            raise ThinkingFailed(failure)
        return answers[0]

    def stop(self) -> None:
        for process in self._processes:
            process.stop()
