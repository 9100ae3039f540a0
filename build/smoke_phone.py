"""The smoke test's phone. It speaks to a Twelves that the test has started on loopback."""

import json
import re
from http.client import HTTPConnection
from typing import Any
from urllib.parse import parse_qs, urljoin, urlsplit

from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

LOOPBACK = "127.0.0.1"
_PATIENCE_SECONDS = 60


class Phone:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        if parts.hostname != LOOPBACK:
            raise ValueError(f"{url!r} is not the address that was asked for")
        self.code = parse_qs(parts.query)["code"][0]
        self._address = parts.netloc

    def _fetch(self, path: str) -> bytes:
        """Empty unless it is served."""
        connection = HTTPConnection(self._address, timeout=_PATIENCE_SECONDS)
        connection.request("GET", path)
        with connection.getresponse() as response:
            return response.read() if response.status == 200 else b""

    def loads_the_page(self) -> bool:
        named = re.findall(r'(?:src|href)="(?!data:|#)([^"]+)"', self._fetch("/").decode())
        return bool(named) and all(self._fetch(urljoin("/", each)) for each in named)

    def connect(self) -> Any:
        origin = Origin(f"http://{self._address}")
        return connect(f"ws://{self._address}/socket", origin=origin, proxy=None)


def ask(socket: ClientConnection, type: str, **fields: object) -> Any:
    socket.send(json.dumps({"type": type, **fields}))
    while not (picture := json.loads(socket.recv(_PATIENCE_SECONDS))).get("reply"):
        pass
    return picture
