"""The limits on connections, which hold before the library reads a byte."""

import asyncio
from typing import Any

from game.phones.limits import Allowance, Limits, by_address, first_to_go


class Connections:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.open: list[Connection] = []
        """Oldest first."""
        self._new = by_address(limits.connections_a_second, limits.connections_at_once)

    def admit(self, connection: "Connection") -> None:
        self.open.append(connection)
        if not self._new(connection.peer).spend():
            connection.cut()
        elif len(self.open) > self.limits.connections:
            first_to_go(self.open).cut()

    def cut_all(self) -> None:
        for connection in list(self.open):
            connection.cut()


class Connection(asyncio.Protocol):
    """Stands between a socket and the library's `http`."""

    def __init__(self, http: asyncio.Protocol, connections: Connections) -> None:
        self.peer = ""
        self.of_the_party = False
        self._http, self._connections, self._limits = http, connections, connections.limits
        self._allowance = Allowance(self._limits.bytes_a_second, self._limits.bytes_at_once)
        self._deadline: asyncio.TimerHandle | None = None

    def extend(self) -> None:
        """A call has begun. One deadline ends the silent, the slow and those that do not read."""
        if self._deadline:
            self._deadline.cancel()
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(self._limits.request_seconds, self.cut)

    def cut(self) -> None:
        self._forget()
        self._transport.abort()

    def _forget(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        if self in self._connections.open:
            self._connections.open.remove(self)

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.Transport = transport
        self.peer = (transport.get_extra_info("peername") or ("",))[0]
        self._http.connection_made(transport)
        self.extend()
        self._connections.admit(self)

    def data_received(self, data: bytes) -> None:
        if self._allowance.spend(len(data)):
            self._http.data_received(data)
        else:
            self.cut()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        self._http.connection_lost(exc)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
