"""A TCP relay on loopback that a test can cut, silence, or plug into another server."""

import asyncio
from contextlib import suppress

from truco_client.network.addresses import LOOPBACK, Address


class Relay:
    def __init__(self, port):
        self.port = port
        self.carries_commands = True
        self.carries_replies = True
        self.opened = 0
        self.socket_requests = 0
        self._writers = []

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._connect, LOOPBACK, 0)
        self.address = Address(LOOPBACK, self._listener.sockets[0].getsockname()[1])
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()

    def cut(self):
        while self._writers:
            self._writers.pop().transport.abort()

    def restore(self):
        """What lost bytes on the way is past saving, so it is cut."""
        self.cut()
        self.carries_commands = self.carries_replies = True

    async def _connect(self, from_client, to_client):
        self.opened += 1
        self._writers.append(to_client)
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection(LOOPBACK, self.port)
            self._writers.append(to_server)
            await asyncio.gather(
                self._pump(from_client, to_server, lambda: self.carries_commands),
                self._pump(from_server, to_client, lambda: self.carries_replies),
            )
        to_client.close()

    async def _pump(self, reader, writer, carries):
        with suppress(OSError):
            while data := await reader.read(65536):
                self.socket_requests += data.startswith(b"GET /ws")
                if carries():
                    writer.write(data)
        writer.close()
