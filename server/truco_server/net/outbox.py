"""Sending without waiting, so that no reader can slow a table down."""

from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

from truco_protocol.errors import CloseCode
from truco_server.runtime.tasks import Tasks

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
        self._flush_due = False
        self._unflushed = 0

    @property
    def is_cut(self) -> bool:
        """Nothing more can be sent, so an answer isn't worth making."""
        return self._socket.transport.is_closing()

    def send(self, frame: bytes) -> None:
        """Frames of one turn of the loop, such as an update and its ok, leave in one write."""
        protocol = self._socket.protocol
        if self._unflushed > self._most_bytes:
            self._flush()
        if protocol.state is State.OPEN and not self.is_cut:
            protocol.send_text(frame)
            self._unflushed += len(frame)
            if not self._flush_due:
                self._flush_due = True
                self._socket.loop.call_soon(self._flush)

    def _flush(self) -> None:
        self._flush_due, self._unflushed = False, 0
        data = b"".join(self._socket.protocol.data_to_send())
        transport = self._socket.transport
        if not data or transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._most_bytes:
            # A polite close would queue up behind all that this peer is not reading.
            self.closed = True
            transport.abort()
        else:
            transport.write(data)

    def close(self, code: CloseCode) -> None:
        if not self.closed:
            self.closed = True
            self._tasks.spawn(self._socket.close(code, _CLOSE_REASONS[code]))
