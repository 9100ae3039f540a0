"""What one client may ask of the game. docs/developers/phones.md states the same figures."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

Clock = Callable[[], float]
T = TypeVar("T", bound="Occupant")

_ADDRESSES_KNOWN = 512

_WRONG_CODES_EACH, _WRONG_CODES_IN_ALL, _CODES_FORGOTTEN_AFTER = 5, 30, 60


class Limits(NamedTuple):
    message_bytes: int = 4096
    messages_a_second: float = 20
    messages_at_once: int = 60
    """Requests of one open page."""
    calls_a_second: float = 200
    calls_at_once: int = 600
    """Of one address, for anything: files, pictures and requests."""
    connections_a_second: float = 20
    connections_at_once: int = 120
    """New ones of one address."""
    bytes_a_second: float = 65536
    bytes_at_once: int = 262144
    """On one connection."""
    connections: int = 128
    links: int = 64
    request_seconds: float = 15
    """From the start of one call on a connection to the start of the next."""
    hold_seconds: float = 5
    """For which a call waits for a new picture."""
    silence_seconds: float = 5
    """Without a call, after which a page counts as gone."""


class Allowance:
    """A token bucket."""

    def __init__(self, a_second: float, at_once: int, clock: Clock = time.monotonic) -> None:
        self._a_second, self._at_once, self._clock = a_second, at_once, clock
        self._left, self._at = float(at_once), clock()

    def spend(self, amount: int = 1) -> bool:
        now = self._clock()
        earned = (now - self._at) * self._a_second
        self._left, self._at = min(self._left + earned, self._at_once), now
        allowed = self._left >= amount
        self._left -= amount * allowed
        return allowed


def by_address(a_second: float, at_once: int) -> Callable[[str], Allowance]:
    return lru_cache(_ADDRESSES_KNOWN)(lambda peer: Allowance(a_second, at_once))


class Occupant(Protocol):
    peer: str
    of_the_party: bool


def first_to_go(occupants: Iterable[T]) -> T:
    """The oldest of the address with the most, and one of the party only if there is no other.

    Refusing the newest would let one client keep every returning phone out.
    """
    everybody = list(occupants)
    held = Counter(each.peer for each in everybody if not each.of_the_party)
    return max(everybody, key=lambda each: (not each.of_the_party, held[each.peer]))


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
