"""One connection, and the two queues by which its messages cross between the threads."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from game.phones import wire
from game.phones.limits import Allowance, Limits

_GOODBYE_SECONDS = 1


class Link:
    def __init__(self, connection: ServerConnection, limits: Limits) -> None:
        self.peer: str = (connection.remote_address or ("",))[0]
        self.requests: deque[wire.Request] = deque()
        self.seated = False
        """Set by the window. Such a link is never cut to make room for another."""
        self._connection = connection
        self._limits = limits
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    # On the window's thread. Neither waits for the phone.

    def send(self, message: bytes) -> None:
        self._connection.loop.call_soon_threadsafe(self._queue, message)

    def hang_up(self) -> None:
        """After all that was sent before."""
        self._connection.loop.call_soon_threadsafe(self._queue, None)

    # On the server's thread

    def cut(self) -> None:
        self._connection.transport.abort()

    async def converse(self, wake: Callable[[], object]) -> None:
        """Returns when the phone has left, or has gone past a limit."""
        self._connection.close_timeout = _GOODBYE_SECONDS
        allowance = Allowance(self._limits.messages_a_second, self._limits.messages_at_once)
        writing = asyncio.create_task(self._write())
        with suppress(ConnectionClosed):
            async for message in self._connection:
                request = wire.decode(message)
                piling_up = len(self.requests) >= self._limits.messages_at_once
                if request is None or piling_up or not allowance.spend():
                    break
                self.requests.append(request)
                wake()
        writing.cancel()
        self.cut()

    def _queue(self, message: bytes | None) -> None:
        if self._outbox.qsize() < self._limits.unread_messages:
            self._outbox.put_nowait(message)
        else:
            self.cut()

    async def _write(self) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            while (message := await self._outbox.get()) is not None:
                # Pings queue up behind a message that is not read, and so would never time out.
                async with asyncio.timeout(2 * self._limits.ping_seconds):
                    await self._connection.send(message, text=True)
            await self._connection.close()
        self.cut()
