"""One open page, and how its requests and pictures cross between the threads.

A page always has a call waiting for its next picture. That is plain HTTP, so it works wherever the
page itself loads.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from game.phones import wire
from game.phones.limits import Allowance, Limits


class Link:
    def __init__(self, peer: str, limits: Limits, ended: Callable[["Link"], object]) -> None:
        self.peer = peer
        self.requests: deque[wire.Request] = deque()
        self.of_the_party = False
        """Set by the window. Such a link is not cut to make room for another."""
        self.allowance = Allowance(limits.messages_a_second, limits.messages_at_once)
        self._limits, self._ended = limits, ended
        self._loop = asyncio.get_running_loop()
        self._latest = 0, b""
        self._news = asyncio.Event()
        self._replies: deque[asyncio.Future[bytes]] = deque()
        self._calls = 0
        self._silence: asyncio.TimerHandle | None = None

    # On the window's thread. Neither waits for the phone.

    def show(self, number: int, message: bytes) -> None:
        """In the place of any that the phone has not fetched."""
        self._loop.call_soon_threadsafe(self._show, number, message)

    def reply(self, message: bytes) -> None:
        """To the oldest request."""
        self._loop.call_soon_threadsafe(self._reply, message)

    # On the server's thread

    async def answer(self, call: wire.Call, wake: Callable[[], object]) -> bytes:
        """Empty if there is nothing new."""
        self._calls += 1
        if self._silence:
            self._silence.cancel()
        try:
            if call.request is None:
                return await self._picture_after(call.seen)
            reply: asyncio.Future[bytes] = self._loop.create_future()
            self._replies.append(reply)
            self.requests.append(call.request)
            wake()
            return await reply
        except asyncio.CancelledError:  # the page has hung up
            self._ended(self)
            raise
        finally:
            self._calls -= 1
            if not self._calls:
                seconds = self._limits.silence_seconds
                self._silence = self._loop.call_later(seconds, self._ended, self)

    async def _picture_after(self, seen: int) -> bytes:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._limits.hold_seconds):
                while self._latest[0] <= seen:
                    self._news.clear()
                    await self._news.wait()
                return self._latest[1]
        return b""

    def _show(self, number: int, message: bytes) -> None:
        self._latest = number, message
        self._news.set()

    def _reply(self, message: bytes) -> None:
        if not (reply := self._replies.popleft()).done():
            reply.set_result(message)
