"""Sending without waiting, so that no reader can slow a table down."""

from websockets.asyncio.server import ServerConnection, broadcast

from truco_protocol.errors import CloseCode
from truco_server.tasks import Tasks

_CLOSE_REASONS = {
    CloseCode.REPLACED: "replaced: your seat was opened from a newer connection",
    CloseCode.NO_HELLO: "no hello was said in time",
    CloseCode.FLOOD: "too many messages",
}


class Outbox:
    def __init__(self, socket: ServerConnection, most_bytes: int, tasks: Tasks) -> None:
        self.closed = False
        self._socket = socket
        self._most_bytes = most_bytes
        self._tasks = tasks

    def send(self, frame: bytes) -> None:
        transport = self._socket.transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._most_bytes:
            # A polite close would queue up behind all that this peer is not reading.
            self.closed = True
            transport.abort()
        else:
            broadcast((self._socket,), frame, text=True)

    def close(self, code: CloseCode) -> None:
        if not self.closed:
            self.closed = True
            self._tasks.spawn(self._socket.close(code, _CLOSE_REASONS[code]))
