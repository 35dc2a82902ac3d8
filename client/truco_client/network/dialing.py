"""Opens the socket to a server, and finds that same server again after a disconnection."""

import asyncio
import socket
import struct
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from truco_client.network.addresses import Address
from truco_client.network.discovery import Finder
from truco_client.network.probe import MAX_REPLY, Server, explain, probe
from truco_client.network.problems import Problem

PING_EVERY = 1.0
# Any longer, and a link that came back could sit in TCP's retransmission back-off for over 3 s.
PONG_WAIT = 2.5
OPEN_WAIT = 2.5
REDIAL_EVERY = 0.5
SEARCH_PAUSE = 0.3

_NO_LINGER = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


async def dial(address: Address, finder: Finder) -> ClientConnection:
    try:
        websocket = await connect(
            f"ws://{address.authority}/ws",
            additional_headers=finder.headers,
            proxy=None,
            compression=None,
            open_timeout=OPEN_WAIT,
            ping_interval=PING_EVERY,
            ping_timeout=PONG_WAIT,
            close_timeout=0.2,
            max_size=MAX_REPLY,
        )
    except OSError as error:
        raise explain(error, address) from None
    except InvalidStatus as error:
        full = error.response.status_code in (429, 503)
        key = "error.server_full" if full else "network.not_truco"
        raise Problem(key, address=str(address)) from None
    except WebSocketException:
        raise Problem("network.cut", address=str(address)) from None
    # Otherwise the system keeps sending an abandoned socket's bytes, and a hello that arrived
    # late would push out the connection that took its place.
    with suppress(OSError):
        raw = websocket.transport.get_extra_info("socket")
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGER)
    return websocket


async def confirm(server: Server) -> Server:
    """Checks that the address still belongs to that server, before a token is sent there."""
    answer = await probe(server.address)
    if answer.info.server != server.info.server:
        raise Problem("network.other_server", address=str(server.address))
    return answer


async def find_again(lost: Server, finder: Finder, report: Callable[[Problem], None]) -> Server:
    """Tries the old address and mDNS until that server answers, reporting each failure."""
    found: asyncio.Future[Server] = asyncio.get_running_loop().create_future()
    attempts: set[asyncio.Task[None]] = set()

    def begin(attempt: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(attempt)
        attempts.add(task)
        task.add_done_callback(attempts.discard)

    def offer(server: Server) -> None:
        if server.info.server == lost.info.server and not found.done():
            found.set_result(server)

    async def redial() -> None:
        try:
            offer(await confirm(lost))
        except Problem as problem:
            report(problem)

    async def search() -> None:
        while True:
            await asyncio.sleep(SEARCH_PAUSE)
            with suppress(Problem):
                for server in await finder.search():
                    offer(server)

    # One on this computer can move only to another port, which the finder knows without mDNS.
    finder = finder.on_this_computer() if lost.address.is_loopback else finder
    begin(search())
    try:
        while not found.done():
            # Attempts overlap, because an unanswered one retries after 1 s, then 2 s, then 4 s.
            begin(redial())
            await asyncio.wait([found], timeout=REDIAL_EVERY)
        return found.result()
    finally:
        for task in attempts:
            task.cancel()
