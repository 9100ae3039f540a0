"""The answer to each HTTP request: a file from a fixed list, a picture, or a refusal."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from pathlib import PurePosixPath

from aiohttp.web import BaseRequest, Response

from game.phones import wire
from game.phones.connections import Connection
from game.phones.limits import Limits, by_address, first_to_go
from game.phones.link import Link

CALL = "/call"

_TEXT = "text/plain; charset=utf-8"
# Not `mimetypes`, which on Windows believes whatever the registry says about scripts.
_TYPES = {
    "": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".txt": _TEXT,
}
WRONG_ADDRESS = "/wrong-address.txt"


class Site:
    def __init__(
        self, host: str, files: Mapping[str, bytes], wake: Callable[[], object], limits: Limits
    ) -> None:
        self.files = files
        self.links: dict[str, Link] = {}
        """By the name that each page has made up. Replaced whole, so any thread may read it."""
        self._host, self._wake, self._limits = host, wake, limits
        self._calls = by_address(limits.calls_a_second, limits.calls_at_once)

    async def answer(self, request: BaseRequest) -> Response:
        connection = request.transport and request.transport.get_protocol()
        if not isinstance(connection, Connection):  # it was cut meanwhile
            return self._refuse(HTTPStatus.GONE)
        connection.extend()
        path, origins = request.raw_path.partition("?")[0], request.headers.getall("Origin", [])
        if not self._calls(connection.peer).spend():
            return self._refuse(HTTPStatus.TOO_MANY_REQUESTS)
        # Any other Host is a foreign site's name that was made to lead here.
        if request.headers.getall("Host", []) != [self._host]:
            return self._refuse(HTTPStatus.FORBIDDEN, self.files.get(WRONG_ADDRESS))
        if (origins or path == CALL) and origins != [f"http://{self._host}"]:
            return self._refuse(HTTPStatus.FORBIDDEN)
        if request.method != ("POST" if path == CALL else "GET"):
            return self._refuse(HTTPStatus.METHOD_NOT_ALLOWED)
        if path == CALL:
            return await self._call(request, connection)
        if path in self.files:
            kind = _TYPES[PurePosixPath(path).suffix]
            return self._respond(HTTPStatus.OK, kind, self.files[path])
        return self._refuse(HTTPStatus.NOT_FOUND)

    async def _call(self, request: BaseRequest, connection: Connection) -> Response:
        if not 0 < (request.content_length or 0) <= self._limits.message_bytes:
            return self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        call = wire.decode(await request.read())
        if call is None:
            return self._refuse(HTTPStatus.BAD_REQUEST)
        link = self.links.get(call.link)
        if link is None and isinstance(call.request, wire.Hello):
            link = self._open(call.link, connection.peer)
        if link is None:
            return self._refuse(HTTPStatus.GONE)
        if call.request and not link.allowance.spend():
            self._end(link)
            return self._refuse(HTTPStatus.TOO_MANY_REQUESTS)
        connection.of_the_party = link.of_the_party
        message = await link.answer(call, self._wake)
        status = HTTPStatus.OK if message else HTTPStatus.NO_CONTENT
        return self._respond(status, "application/json", message)

    def _open(self, name: str, peer: str) -> Link:
        if len(self.links) >= self._limits.links:
            self._end(first_to_go(self.links.values()))
        self.links = self.links | {name: Link(peer, self._limits, self._end)}
        return self.links[name]

    def _end(self, link: Link) -> None:
        if link in self.links.values():
            self.links = {name: each for name, each in self.links.items() if each is not link}
            self._wake()

    def _refuse(self, status: HTTPStatus, words: bytes | None = None) -> Response:
        response = self._respond(status, _TEXT, words or status.phrase.encode())
        response.force_close()
        return response

    def _respond(self, status: HTTPStatus, kind: str, body: bytes) -> Response:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
            f"img-src 'self' data:; connect-src http://{self._host}{CALL}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": kind,
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",  # with none at all, a call's Origin would be "null"
            "Cache-Control": "no-store",
            "Server": "Twelves",
        }
        return Response(status=status, headers=headers, body=body)
