"""One guest's socket, under asyncssh: how fast it is read, and when it was last heard."""

import asyncio
import time
from collections.abc import Callable
from typing import cast

from asyncssh import SSHServerConnection

from truco_client.ssh.limits import share_of_the_process

READ_BYTES = 4096  # So that no read holds up the others.


class Link(asyncio.BufferedProtocol):
    transport: asyncio.Transport

    def __init__(
        self,
        connection: SSHServerConnection,
        admit: Callable[["Link"], bool],
        closed: Callable[["Link"], None],
    ) -> None:
        self.address = ""  # The guest's,
        self.reached = ""  # and the one of this computer's that he called.
        self.silent_seconds = 0
        self._connection = connection
        self._admit = admit
        self._closed = closed
        self._is_admitted = False
        self._buffer = bytearray(READ_BYTES)
        self._share = share_of_the_process()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        if peer := transport.get_extra_info("peername"):
            self.address, self.reached = peer[0], transport.get_extra_info("sockname")[0]
            self._connection.set_extra_info(link=self)
            self._is_admitted = self._admit(self)
        if self._is_admitted:
            self._connection.connection_made(transport)
        else:
            self.transport.abort()

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.silent_seconds, began = 0, time.perf_counter()
        self._connection.data_received(bytes(self._buffer[:nbytes]))
        now = time.perf_counter()
        self._share.spend(now - began, now)
        if wait := self._share.seconds_to_wait(now):
            self.transport.pause_reading()
            asyncio.get_running_loop().call_later(wait, self.transport.resume_reading)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._is_admitted:
            self._connection.connection_lost(exc)
            self._closed(self)
