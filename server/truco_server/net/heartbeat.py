"""Notices a peer that has gone without a word. One that is heard from needs no ping."""

import asyncio
from collections.abc import Iterable

from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

BEAT_SECONDS = 1
# Counted in beats rather than timed, so that a host who was frozen blames nobody for it.
PING_AFTER, DROP_AFTER = 3, 7


class WatchedConnection(ServerConnection):
    _silent_beats = 0

    def data_received(self, data: bytes) -> None:
        self._silent_beats = 0
        super().data_received(data)

    def beat(self) -> None:
        if self.protocol.state is not State.OPEN:
            return
        self._silent_beats += 1
        if self._silent_beats == PING_AFTER:
            self.protocol.send_ping(b"")
            self.send_data()
        elif self._silent_beats == DROP_AFTER:
            self.transport.abort()


async def keep_watch(connections: Iterable[WatchedConnection]) -> None:
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        for connection in connections:
            connection.beat()
