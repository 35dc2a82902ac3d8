"""Takes calls on the sockets that the server opened, within the limits."""

import asyncio
import socket
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, cast

import asyncssh

from truco_client.session.gate import Later
from truco_client.ssh.guest_app import GuestApp, HostSide
from truco_client.ssh.guest_files import GuestFiles
from truco_client.ssh.host_key import host_key
from truco_client.ssh.limits import Allowance, SshLimits
from truco_client.ssh.link import Link
from truco_client.ssh.terminal import VARIABLES
from truco_client.ssh.visit import SignIn, Visit
from truco_protocol.ssh import GUESTS, SshSetup

GOODBYE_SECONDS = 2

_OPTIONS: dict[str, Any] = {
    "config": None,  # Nothing of the host's own ssh is used.
    "gss_host": None,
    "server_version": "truco",
    "encoding": None,
    "line_editor": False,
    "compression_algs": None,
    "agent_forwarding": False,
    "x11_forwarding": False,
    "max_sessions": 1,
    "accept_env": VARIABLES,
    # It only asks for a sign of life. `Visit` counts the silence, and the time to sign in.
    "keepalive_interval": 2,
    "keepalive_count_max": 60,
    "login_timeout": 0,
}


class SshServer:
    def __init__(
        self,
        setup: SshSetup,
        sockets: Sequence[socket.socket],
        limits: SshLimits | None = None,
        now: Callable[[], float] = time.monotonic,
        later: Later | None = None,
    ) -> None:
        self.visits: dict[Link, Visit] = {}
        self._setup = setup
        self._sockets = sockets
        self._limits = limits = limits or SshLimits()
        self._host = HostSide(setup, GuestFiles(Path(setup.folder) / GUESTS, now), now, later)
        self._calls: dict[str, Allowance] = defaultdict(
            partial(Allowance, limits.connections_per_address, 1 / limits.seconds_per_call)
        )
        self._listeners: list[asyncio.Server] = []
        self._idle_seconds = 0
        self._is_stopping = asyncio.Event()

    async def run(self) -> None:
        key = host_key(Path(self._setup.folder))
        # As a tunnel, it is handed the connections to put its own protocol under them.
        await asyncssh.listen(
            tunnel=cast(Any, self),
            server_factory=partial(SignIn, self.visits),
            server_host_keys=[key],
            **_OPTIONS,
        )
        while not self._is_stopping.is_set():
            try:
                await asyncio.wait_for(self._is_stopping.wait(), 1)
            except TimeoutError:
                self.count_a_second()
        for listener in self._listeners:
            listener.close()
        visits = list(self.visits.values())
        for visit in visits:
            visit.end("ssh.server_stopped")
        with suppress(TimeoutError):
            async with asyncio.timeout(GOODBYE_SECONDS):
                await asyncio.gather(*(visit.wait_until_gone() for visit in visits))
        for link in list(self.visits):
            link.transport.abort()

    def stop(self) -> None:
        self._is_stopping.set()

    def count_a_second(self) -> None:
        """Counted rather than timed, so that a host who was frozen blames nobody for it."""
        for visit in list(self.visits.values()):
            visit.count_a_second()
        self._idle_seconds = 0 if self.visits else self._idle_seconds + 1
        if self._idle_seconds >= self._limits.idle_seconds:
            self.stop()

    async def create_server(
        self, new_connection: Callable[[str, int], asyncssh.SSHServerConnection], *_: object
    ) -> asyncio.Server:
        def new_link() -> Link:
            return Link(new_connection("", 0), self._admit, self._part)

        loop = asyncio.get_running_loop()
        self._listeners = [await loop.create_server(new_link, sock=each) for each in self._sockets]
        return self._listeners[0]

    def _admit(self, link: Link) -> bool:
        limits, calls, now = self._limits, self._calls[link.address], self._host.now()
        neighbours = sum(each.address == link.address for each in self.visits)
        is_crowded = len(self.visits) >= limits.connections
        if is_crowded or neighbours >= limits.connections_per_address or calls.seconds_to_wait(now):
            return False
        calls.spend(1, now)
        self.visits[link] = Visit(link, limits, partial(GuestApp, self._host), self._has_room)
        return True

    def _part(self, link: Link) -> None:
        self._idle_seconds = 0
        self.visits.pop(link).cut()

    def _has_room(self, address: str) -> bool:
        guests = [link.address for link, visit in self.visits.items() if visit.app]
        limits = self._limits
        return len(guests) < limits.guests and guests.count(address) < limits.guests_per_address
