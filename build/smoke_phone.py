"""The smoke test's phone. It speaks to a Twelves that the test has started on loopback."""

import json
import re
import secrets
import sys
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import parse_qs, urljoin, urlsplit

LOOPBACK = "127.0.0.1"
_PATIENCE_SECONDS = 60


class Phone:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        if parts.hostname != LOOPBACK:
            raise ValueError(f"{url!r} is not the address that was asked for")
        self._secret = self._link = secrets.token_hex(32)
        self._code = parse_qs(parts.query)["code"][0]
        self._address = parts.netloc

    def _fetch(self, path: str) -> bytes:
        """It may be empty, as the clothes' sheet is while nobody wears any."""
        connection = HTTPConnection(self._address, timeout=_PATIENCE_SECONDS)
        connection.request("GET", path)
        with connection.getresponse() as response:
            if response.status != 200:
                sys.exit(f"FAILED: phones: {path} is answered with {response.status}")
            return response.read()

    def load_the_page(self) -> list[bytes]:
        """Returns the files that it names."""
        named = re.findall(r'(?:src|href)="(?!data:|#)([^"]+)"', self._fetch("/").decode())
        return [self._fetch(urljoin("/", each)) for each in named]

    def open_the_page(self) -> Any:
        self._link = secrets.token_hex(32)
        return self.ask("hello", secrets=[self._secret], code=self._code)

    def ask(self, type: str, **fields: object) -> Any:
        """The picture, with the remark that came with it."""
        call = json.dumps({"link": self._link, "request": {"type": type, **fields}})
        with closing(HTTPConnection(self._address, timeout=_PATIENCE_SECONDS)) as connection:
            connection.request("POST", "/call", call, {"Origin": f"http://{self._address}"})
            answer = json.load(connection.getresponse())
        return answer["picture"] | {"remark": answer.get("remark")}
