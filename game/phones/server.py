"""The thread that listens. It only moves bytes, and knows nothing of the game."""

import asyncio
import errno
import logging
import socket
import threading
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from websockets.asyncio.server import ServerConnection, serve

from game.phones.limits import Allowance, Limits
from game.phones.link import Link
from game.phones.site import Site
from game.rules.errors import Refusal
from game.rules.phrase import Phrase

PORTS = (*range(1212, 1222), 0)
"""The first that is free. A phone keeps its secret by address and port, so these seldom change."""


def _listen(ip: str) -> socket.socket:
    for port in PORTS:
        try:
            return socket.create_server((ip, port))
        except OSError as error:
            cause = error.strerror or str(error)
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    raise Refusal(Phrase("Phones cannot join at {address} ({cause})", address=ip, cause=cause))


class Server:
    def __init__(
        self, ip: str, files: Mapping[str, bytes], wake: Callable[[], object], limits: Limits
    ) -> None:
        """`wake` is called on the server's thread whenever there is news in `links`."""
        self._socket = _listen(ip)
        self.address = f"{ip}:{self._socket.getsockname()[1]}"
        self.links: tuple[Link, ...] = ()
        """The open sockets. Replaced whole, so any thread may read it."""
        self._site = Site(self.address, files)
        self._wake = wake
        self._limits = limits
        self._connected: dict[ServerConnection, Link] = {}  # oldest first, with those for files
        self._loop = asyncio.SelectorEventLoop()  # Windows' usual one would take over the signals
        self._stop = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        limits, server = self._limits, self

        class Counted(ServerConnection):
            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                self.allowance = Allowance(limits.bytes_a_second, limits.bytes_at_once)
                server._admit(self)

            def data_received(self, data: bytes) -> None:
                if self.allowance.spend(len(data)):
                    super().data_received(data)
                else:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                server._connected.pop(self, None)

        async with serve(
            self._converse,
            sock=self._socket,
            create_connection=Counted,
            process_request=lambda _, request: self._site.answer(request),
            compression=None,
            server_header=None,
            max_size=limits.message_bytes,
            open_timeout=limits.request_seconds,
            close_timeout=limits.request_seconds,
            ping_interval=limits.ping_seconds,
            ping_timeout=limits.ping_seconds,
            # Outside the tree of loggers, where no setting can make it write messages down.
            logger=logging.Logger("phones", logging.ERROR),
        ):
            await self._stop.wait()
            for link in list(self._connected.values()):
                link.cut()

    def _admit(self, connection: ServerConnection) -> None:
        """Past the limit, the address with the most connections loses its oldest. Refusing the
        newest would let one client keep every returning phone out.
        """
        self._connected[connection] = link = Link(connection, self._limits)
        if self._stop.is_set():
            link.cut()
        elif len(self._connected) > self._limits.connections:
            strangers = {key: each for key, each in self._connected.items() if not each.seated}
            held = Counter(each.peer for each in strangers.values())
            self._connected.pop(max(strangers, key=lambda key: held[strangers[key].peer])).cut()

    async def _converse(self, connection: ServerConnection) -> None:
        if link := self._connected.get(connection):
            self.links += (link,)
            try:
                await link.converse(self._wake)
            finally:
                self.links = tuple(each for each in self.links if each is not link)
                self._wake()
