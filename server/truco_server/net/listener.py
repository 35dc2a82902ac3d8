"""The listening socket, and how many may come through it."""

import asyncio
import errno
import hmac
import logging
import sys
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import NamedTuple
from weakref import WeakSet

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response
from websockets.protocol import State

from truco_protocol import EDITION, PROTOCOL_VERSION
from truco_protocol.ssh import GUEST_HEADER
from truco_protocol.tables import ServerInfo
from truco_protocol.tournaments import TournamentInfo
from truco_server.lobby.lobby import Lobby
from truco_server.net.heartbeat import WatchedConnection, keep_watch
from truco_server.net.http import HttpRoutes, refusal
from truco_server.net.invitation import is_loopback
from truco_server.net.ssh_service import SshService
from truco_server.runtime.failure import Exit, Failure

CLOSE_TIMEOUT = 1
DOWNLOAD_SECONDS = 120  # The page, to a phone at the far end of the Wi-Fi.
BACKLOG = 1024

# The library would log each bad handshake, in the sender's own words.
_library_log = logging.getLogger("truco_server.websockets")
_library_log.setLevel(logging.CRITICAL)
log = logging.getLogger(__name__)


class Caller(NamedTuple):
    address: str
    is_remote: bool  # An ssh guest is, wherever he calls from.


class PortListener:
    def __init__(
        self,
        lobby: Lobby,
        tournaments: Callable[[], list[TournamentInfo]],
        ssh: SshService,
        converse: Callable[[ServerConnection, Caller], Awaitable[None]],
    ) -> None:
        self.port = 0
        self._ssh = ssh
        self._converse = converse
        self._limits = lobby.services.limits
        self._http = HttpRoutes(
            lambda: ServerInfo(
                lobby.server_id,
                PROTOCOL_VERSION,
                lobby.listing(),
                tournaments(),
                EDITION,
                lobby.services.players.hosts_name,
            ),
            ssh,
        )
        self._open: Counter[str] = Counter()
        self._sockets: WeakSet[WatchedConnection] = WeakSet()
        self._listeners: list[Server] = []  # All but the last only serve those who came by them.

    @property
    def addresses(self) -> tuple[str, ...]:
        return self._http.listening

    @asynccontextmanager
    async def open(self, host: str, port: int) -> AsyncIterator[None]:
        self.port = port
        await self.listen_on(host)
        watch = asyncio.create_task(keep_watch(self._sockets))
        try:
            yield
        finally:
            watch.cancel()
            # Don't wait out a download, or the spare connections that browsers keep.
            for socket in self._sockets:
                if socket.state is State.CONNECTING:
                    socket.transport.abort()
            for listener in self._listeners:
                listener.close()
            for listener in self._listeners:
                await listener.wait_closed()

    async def listen_on(self, host: str) -> None:
        """In place of where it listened before. Those who are connected stay so."""
        if self._listeners:
            self._listeners[-1].server.close()
        listener = await self._listen(host, self.port)
        self._listeners.append(listener)
        if sys.platform != "win32":
            for each in listener.sockets:
                with each.dup() as queue:
                    queue.listen(BACKLOG)
        self._http.listening = tuple(each.getsockname()[0] for each in listener.sockets)
        self.port = listener.sockets[0].getsockname()[1]

    def drop_other_computers(self) -> None:
        for socket in self._sockets:
            if not is_loopback(_address(socket)):
                socket.transport.abort()

    async def _listen(self, host: str, port: int) -> Server:
        sockets, patience = self._sockets, self._limits.hello_seconds

        class Tracked(WatchedConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                sockets.add(self)
                # The library's own time limit would go on counting through a download.
                timer = self.loop.call_later(patience, self.transport.abort)
                for wait in (self.request_rcvd, self.connection_lost_waiter):
                    wait.add_done_callback(lambda _: timer.cancel())

        try:
            return await serve(
                self._serve,
                host,
                port,
                process_request=self._screen,
                create_connection=Tracked,
                server_header=None,
                compression=None,
                open_timeout=None,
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
                raise Failure(Exit.PORT_BUSY, "server_error.port_busy", port=port) from None
            raise Failure(
                Exit.FAILED, "server_error.cannot_listen", host=host, port=port, cause=error
            ) from None

    def _screen(self, socket: ServerConnection, request: Request) -> Response | None:
        if response := self._http.respond(
            request, _address(socket), socket.local_address or ("", 0)
        ):
            socket.close_timeout = DOWNLOAD_SECONDS
            return response
        if (caller := self._caller(socket, request)) is None:
            return refusal(request, HTTPStatus.FORBIDDEN, "Not this server's ssh process.")
        limits = self._limits
        crowded = limits.messages_per_second and (
            self._open[caller.address] >= limits.connections_per_address
        )
        if crowded or self._open.total() >= limits.connections:
            return refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, "Too many connections.")
        return None

    async def _serve(self, socket: ServerConnection) -> None:
        assert socket.request and socket.response
        caller = self._caller(socket, socket.request)
        assert caller
        socket.request.headers.clear()  # With the next, a seventh of a table's memory.
        socket.response.headers.clear()
        self._open[caller.address] += 1
        try:
            await self._converse(socket, caller)
        except Exception:
            log.exception("A connection failed")
        finally:
            self._open -= Counter([caller.address])

    def _caller(self, socket: ServerConnection, request: Request) -> Caller | None:
        """None for one who speaks for an ssh guest without the secret."""
        if not (said := request.headers.get_all(GUEST_HEADER)):
            return Caller(_address(socket), not is_loopback(_address(socket)))
        secret, _, address = said[0].partition(" ")
        is_ours = secret.isascii() and hmac.compare_digest(secret, self._ssh.secret)
        return Caller(address, is_remote=True) if is_ours else None


def _address(socket: ServerConnection) -> str:
    return str(socket.remote_address[0]) if socket.remote_address else ""
