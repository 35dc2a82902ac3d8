"""Plain HTTP on the game's port, and who may open the socket."""

import ipaddress
import json
import re
from collections.abc import Callable, Iterator
from http import HTTPStatus
from importlib.resources import files
from importlib.resources.abc import Traversable
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from truco_protocol.tables import ServerInfo
from truco_protocol.wire import encode

_TEXT = "text/plain; charset=utf-8"
_JSON = "application/json"
_TYPES = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
    " connect-src {connect}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Names that no outside site can own, and so can't point at this machine to pass for our page.
_HOME_SUFFIXES = (
    ".local",
    ".localhost",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
)


class Web:
    def __init__(self, server_info: Callable[[], ServerInfo]) -> None:
        self._server_info = server_info
        # A fixed table of paths: no request ever names a file on disk.
        self._pages = dict(_static_files(files("truco_web"), ""))
        if index := self._pages.get("/index.html"):
            self._pages["/"] = index
        self._pages["/texts.json"] = _JSON, _texts()
        self._pages["/health"] = _TEXT, b"ok\n"

    def respond(self, request: Request) -> Response | None:
        """None lets the WebSocket handshake go ahead."""
        path = request.path.partition("?")[0]
        if request.method not in ("GET", "HEAD"):
            return refusal(request, HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD.")
        if path == "/ws":
            if _from_our_page(request.headers):
                return None
            advice = "Only this host's own page may connect. Open it by the host's IP address."
            return refusal(request, HTTPStatus.FORBIDDEN, advice)
        if path == "/tables":
            return _response(request, HTTPStatus.OK, _JSON, encode(self._server_info()))
        if path in self._pages:
            return _response(request, HTTPStatus.OK, *self._pages[path])
        return refusal(request, HTTPStatus.NOT_FOUND, "Not found.")


def refusal(request: Request, status: HTTPStatus, text: str) -> Response:
    return _response(request, status, _TEXT, f"{text}\n".encode())


def _response(request: Request, status: HTTPStatus, content_type: str, body: bytes) -> Response:
    host = "".join(request.headers.get_all("Host")[:1])
    # Older Safari doesn't count ws:// as 'self'.
    connect = f"'self' ws://{host}" if re.fullmatch(r"[A-Za-z0-9.:-]+", host) else "'self'"
    headers = {
        "Content-Type": content_type,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY.format(connect=connect),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-cache",
        "Connection": "close",
    }
    body = b"" if request.method == "HEAD" else body
    return Response(status.value, status.phrase, Headers(headers), body)


def _from_our_page(headers: Headers) -> bool:
    origins, hosts = headers.get_all("Origin"), headers.get_all("Host")
    if not origins:
        return True  # Not a browser.
    try:
        origin = urlsplit(origins[0].lower())
    except ValueError:
        return False
    same = len(origins) == 1 and [origin.netloc] == [host.lower() for host in hosts]
    return same and _is_home_name(origin.hostname or "")


def _is_home_name(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return "." not in host or host.removesuffix(".").endswith(_HOME_SUFFIXES)
    return True


def _static_files(folder: Traversable, prefix: str) -> Iterator[tuple[str, tuple[str, bytes]]]:
    for entry in folder.iterdir():
        path = f"{prefix}/{entry.name}"
        if entry.is_dir():
            yield from _static_files(entry, path)
        elif content_type := _TYPES.get(entry.name.rpartition(".")[2]):
            yield path, (content_type, entry.read_bytes())


def _texts() -> bytes:
    texts: dict[str, object] = {}
    for entry in files("truco_texts").iterdir():
        if entry.name.endswith(".json"):
            texts |= json.loads(entry.read_bytes())
    return json.dumps(texts, ensure_ascii=False, separators=(",", ":")).encode()
