"""What one client may ask of the game. docs/developers/phones.md states the same figures."""

import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

Clock = Callable[[], float]

_WRONG_CODES_EACH, _WRONG_CODES_IN_ALL, _CODES_FORGOTTEN_AFTER = 5, 30, 60


class Limits(NamedTuple):
    message_bytes: int = 4096
    messages_a_second: float = 20
    messages_at_once: int = 60
    bytes_a_second: float = 8192
    """Of anything, such as pings, which the library answers unasked."""
    bytes_at_once: int = 65536
    connections: int = 128
    unread_messages: int = 64
    """For one phone, beyond those that the system has taken."""
    request_seconds: float = 15
    """To ask for a file and receive it."""
    ping_seconds: float = 5
    """Between two pings, and for the answer to one."""


class Allowance:
    """A token bucket."""

    def __init__(self, a_second: float, at_once: int, clock: Clock = time.monotonic) -> None:
        self._a_second, self._at_once, self._clock = a_second, at_once, clock
        self._left, self._at = float(at_once), clock()

    def spend(self, amount: int = 1) -> bool:
        now = self._clock()
        earned = (now - self._at) * self._a_second
        self._left, self._at = min(self._left + earned, self._at_once) - amount, now
        return self._left >= 0


class Guesses:
    """The last minute's wrong codes. An address without one may always try, so that a guesser
    cannot lock anybody else out.
    """

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque()

    def may_try(self, peer: str) -> bool:
        while self._wrong and self._clock() - self._wrong[0][0] >= _CODES_FORGOTTEN_AFTER:
            self._wrong.popleft()
        allowed = _WRONG_CODES_EACH if len(self._wrong) < _WRONG_CODES_IN_ALL else 1
        return sum(each == peer for _, each in self._wrong) < allowed

    def note_wrong(self, peer: str) -> None:
        self._wrong.append((self._clock(), peer))
