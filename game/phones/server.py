"""The thread that listens. It only moves bytes, and knows nothing of the game."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Callable, Mapping

from aiohttp import web
from aiohttp.http import HttpProcessingError

from game.phones.connections import Connection, Connections
from game.phones.limits import Limits
from game.phones.site import Site
from game.rules.errors import Refusal
from game.rules.phrase import Phrase

PORTS = (*range(1212, 1222), 0)
"""The first that is free. A phone keeps its secret by address and port, so these seldom change."""


def _listen(ip: str, last_port: int) -> socket.socket:
    for port in (last_port, *PORTS) if 0 < last_port < 2**16 else PORTS:
        try:
            return socket.create_server((ip, port))
        except OSError as error:
            cause = error.strerror or str(error)
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    raise Refusal(Phrase("Phones cannot join at {address} ({cause})", address=ip, cause=cause))


def _is_our_fault(entry: logging.LogRecord) -> bool:
    theirs = HttpProcessingError, ConnectionError
    return not (entry.exc_info and isinstance(entry.exc_info[1], theirs))


class Server:
    def __init__(
        self,
        ip: str,
        last_port: int,
        files: Mapping[str, bytes],
        wake: Callable[[], object],
        limits: Limits,
    ) -> None:
        """`wake` is called on the server's thread whenever there is news in the site's links."""
        self._socket = _listen(ip, last_port)
        self.ip, self.port = ip, self._socket.getsockname()[1]
        self.address = f"{ip}:{self.port}"
        self.site = Site(self.address, files, wake, limits)
        self._connections = Connections(limits)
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
        # Outside the tree of loggers, where no setting can make it write messages down.
        logger = logging.Logger("phones", logging.ERROR)
        logger.addFilter(_is_our_fault)
        http = web.Server(
            self.site.answer,
            handler_cancellation=True,
            auto_decompress=False,
            lingering_time=0,
            access_log=None,
            logger=logger,
        )
        listening = await self._loop.create_server(
            lambda: Connection(http(), self._connections), sock=self._socket
        )
        await self._stop.wait()
        listening.close()
        for _ in range(3):  # one that was just accepted takes two turns of the loop to arrive
            await asyncio.sleep(0)
            self._connections.cut_all()
