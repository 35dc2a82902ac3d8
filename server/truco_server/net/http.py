"""Plain HTTP on the game's port, and who may open the socket."""

import json
import re
from collections.abc import Callable
from functools import cached_property
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from truco_protocol.tables import ServerInfo
from truco_protocol.wire import encode
from truco_server.net import invitation
from truco_server.net.page import Asset, WebPage
from truco_server.net.ssh_service import SshService

_TEXT = "text/plain; charset=utf-8"
_JSON = "application/json"
_FOR_GOOD = "max-age=31536000, immutable"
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


class HttpRoutes:
    def __init__(self, server_info: Callable[[], ServerInfo], ssh: SshService) -> None:
        self.listening: tuple[str, ...] = ()  # The server's addresses.
        self._server_info = server_info
        self._ssh = ssh

    @cached_property
    def _page(self) -> WebPage:
        """Put together for the first request. No request ever names a file on disk."""
        return WebPage()

    def respond(self, request: Request, peer: str, reached: tuple[str, int]) -> Response | None:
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
        if path == "/health":
            response = _response(request, HTTPStatus.OK, _TEXT, b"ok\n")
            response.headers["Truco-Page"] = self._page.version
            return response
        if path in ("/", "/index.html"):
            return self._index(request, _origin(request, peer, reached))
        if path == "/invitation":
            return self._invitation(request, _origin(request, peer, reached))
        if asset := self._page.assets.get(path):
            return _serve(request, asset, _FOR_GOOD)
        return refusal(request, HTTPStatus.NOT_FOUND, "Not found.")

    def _index(self, request: Request, origin: invitation.Origin) -> Response:
        if _is_home_name(origin.asked):
            response = _serve(request, self._page.index, "no-cache")
            response.headers["Link"] = self._page.preloads
            return response
        body = invitation.elsewhere_page(origin, _query(request), self._page.styles_path).encode()
        return _response(request, HTTPStatus.OK, self._page.index.content_type, body)

    def _invitation(self, request: Request, origin: invitation.Origin) -> Response:
        host = invitation.host_for_friends(origin, self.listening)
        told: dict[str, object] | None = None
        if host:
            url = invitation.url_of(host, origin.port, _query(request))
            told = {"url": url, "qr": invitation.qr_rows(url)}
            if ssh := self._ssh.access:
                commands = {"command": ssh.command(host), "forget": ssh.command_to_forget(host)}
                told["ssh"] = commands | {"fingerprint": ssh.fingerprint}
        return _response(request, HTTPStatus.OK, _JSON, json.dumps(told).encode())


def _origin(request: Request, peer: str, reached: tuple[str, int]) -> invitation.Origin:
    try:
        url = urlsplit(f"//{_header(request, 'Host')}")
        asked, port = url.hostname or reached[0], url.port or reached[1]
    except ValueError:
        asked, port = reached[0], reached[1]
    return invitation.Origin(asked, port, peer, reached[0])


def _query(request: Request) -> str:
    return request.path.partition("?")[2]


def _header(request: Request, name: str) -> str:
    return "".join(request.headers.get_all(name)[:1])


def _serve(request: Request, asset: Asset, caching: str) -> Response:
    zipped = "gzip" in _header(request, "Accept-Encoding")
    body = asset.zipped if zipped else asset.body
    response = _response(request, HTTPStatus.OK, asset.content_type, body, caching)
    response.headers["Vary"] = "Accept-Encoding"
    if zipped:
        response.headers["Content-Encoding"] = "gzip"
    return response


def refusal(request: Request, status: HTTPStatus, text: str) -> Response:
    return _response(request, status, _TEXT, f"{text}\n".encode())


def _response(
    request: Request, status: HTTPStatus, content_type: str, body: bytes, caching: str = "no-cache"
) -> Response:
    host = _header(request, "Host")
    # Older Safari doesn't count ws:// as 'self'.
    connect = f"'self' ws://{host}" if re.fullmatch(r"[A-Za-z0-9.:-]+", host) else "'self'"
    headers = {
        "Content-Type": content_type,
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY.format(connect=connect),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": caching,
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
    is_bare = "." not in host or invitation.as_ip(host) is not None
    return is_bare or host.removesuffix(".").endswith(_HOME_SUFFIXES)
