"""The answer to each HTTP request: a file from a fixed list, the socket, or a refusal."""

from collections.abc import Mapping
from http import HTTPStatus
from pathlib import PurePosixPath

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

SOCKET = "/socket"

_TEXT = "text/plain; charset=utf-8"
# Not `mimetypes`, which on Windows believes whatever the registry says about scripts.
_TYPES = {
    "": "text/html; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".woff2": "font/woff2",
}


class Site:
    def __init__(self, host: str, files: Mapping[str, bytes]) -> None:
        self._host = host
        self._files = {
            path: (_TYPES[PurePosixPath(path).suffix], data) for path, data in files.items()
        }

    def answer(self, request: Request) -> Response | None:
        """None lets the socket open."""
        path, origins = request.path.partition("?")[0], request.headers.get_all("Origin")
        # Any other Host is a foreign site's name that was made to lead here.
        if request.headers.get_all("Host") != [self._host]:
            return self._refuse(HTTPStatus.FORBIDDEN)
        if (origins or path == SOCKET) and origins != [f"http://{self._host}"]:
            return self._refuse(HTTPStatus.FORBIDDEN)
        if request.method != "GET":
            return self._refuse(HTTPStatus.METHOD_NOT_ALLOWED)
        if path in self._files:
            return self._respond(HTTPStatus.OK, *self._files[path])
        return None if path == SOCKET else self._refuse(HTTPStatus.NOT_FOUND)

    def _refuse(self, status: HTTPStatus) -> Response:
        return self._respond(status, _TEXT, status.phrase.encode())

    def _respond(self, status: HTTPStatus, kind: str, body: bytes) -> Response:
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
            f"img-src 'self' data:; connect-src ws://{self._host}{SOCKET}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-cache",
            "Connection": "close",
        }
        return Response(status, status.phrase, Headers(headers), body)
