"""The listening socket, and how many may come through it."""

import asyncio
import errno
import logging
import sys
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from ipaddress import ip_address
from weakref import WeakSet

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from truco_protocol import PROTOCOL_VERSION
from truco_protocol.tables import ServerInfo
from truco_server.lobby.lobby import Lobby
from truco_server.net.heartbeat import WatchedConnection, keep_watch
from truco_server.net.peer import Peer
from truco_server.net.web import Web, refusal
from truco_server.runtime.failure import Exit, Failure

CLOSE_TIMEOUT = 1
BACKLOG = 1024

# The library would log each bad handshake, in the sender's own words.
_library_log = logging.getLogger("truco_server.websockets")
_library_log.setLevel(logging.CRITICAL)
log = logging.getLogger(__name__)


class Entrance:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._limits = lobby.services.limits
        self._web = Web(lambda: ServerInfo(lobby.server_id, PROTOCOL_VERSION, lobby.listing()))
        self._open: Counter[str] = Counter()
        self._sockets: WeakSet[WatchedConnection] = WeakSet()

    @asynccontextmanager
    async def open(self, host: str, port: int) -> AsyncIterator[int]:
        """Yields the port that it got."""
        listener = await self._listen(host, port)
        watch = asyncio.create_task(keep_watch(self._sockets))
        try:
            if sys.platform != "win32":
                for each in listener.sockets:
                    with each.dup() as queue:
                        queue.listen(BACKLOG)
            bound = (ip_address(each.getsockname()[0]) for each in listener.sockets)
            self._web.listens_widely = not all(ip.is_loopback for ip in bound)
            yield listener.sockets[0].getsockname()[1]
        finally:
            watch.cancel()
            # Browsers keep spare connections that never make a request; don't wait those out.
            for socket in self._sockets:
                if socket.request is None:
                    socket.transport.abort()
            listener.close()
            await listener.wait_closed()

    async def _listen(self, host: str, port: int) -> Server:
        sockets = self._sockets

        class Tracked(WatchedConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                sockets.add(self)

        try:
            return await serve(
                self._serve,
                host,
                port,
                process_request=self._screen,
                create_connection=Tracked,
                server_header=None,
                compression=None,
                open_timeout=self._limits.hello_seconds,
                ping_interval=None,
                close_timeout=CLOSE_TIMEOUT,
                max_size=self._limits.frame_bytes,
                # Out of reach, or a close would wait behind a full buffer. Outbox has the bound.
                write_limit=2**30,
                # Out of descriptors, asyncio would fail, log and plan a retry this many times over.
                backlog=BACKLOG if sys.platform == "win32" else 1,
                logger=_library_log,
            )
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                advice = "close the program that has it, or choose another with --port"
                raise Failure(Exit.PORT_BUSY, f"Port {port} is already in use: {advice}.") from None
            advice = "check --host and --port"
            raise Failure(
                Exit.FAILED, f"Can't listen on {host}:{port} ({error}): {advice}."
            ) from None

    def _screen(self, socket: ServerConnection, request: Request) -> Response | None:
        if response := self._web.respond(request, socket.local_address or ("", 0)):
            return response
        limits = self._limits
        crowded = limits.messages_per_second and (
            self._open[_address(socket)] >= limits.connections_per_address
        )
        if crowded or self._open.total() >= limits.connections:
            return refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections.")
        return None

    async def _serve(self, socket: ServerConnection) -> None:
        address = _address(socket)
        self._open[address] += 1
        try:
            await Peer(self._lobby, socket, address).run()
        except Exception:
            log.exception("A connection failed")
        finally:
            self._open -= Counter([address])


def _address(socket: ServerConnection) -> str:
    return str(socket.remote_address[0]) if socket.remote_address else ""
