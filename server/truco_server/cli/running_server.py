"""Talks to the server that is running on a data folder, as its host."""

import json
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from truco_protocol import PROTOCOL_VERSION
from truco_server.runtime.failure import Exit, Failure
from truco_server.storage import schema
from truco_server.storage.archive import Archive
from truco_server.storage.folder import DataFolder
from truco_server.table.people.players import Players
from truco_texts.phrasebook import Phrasebook

PATIENCE = 300  # Forgetting someone rewrites the whole database.


class RunningServer:
    def __init__(self, socket: ClientConnection, host_key: str, texts: Phrasebook) -> None:
        self._socket = socket
        self._host_key = host_key
        self._texts = texts

    def ask(self, **command: object) -> dict[str, Any]:
        ours = {"id": secrets.token_hex(8), "host_key": self._host_key}
        self._socket.send(json.dumps(command | ours))
        reply: dict[str, Any] = {}
        while reply.get("type") not in ("ok", "error"):
            reply = json.loads(self._socket.recv(PATIENCE))
        if reply["type"] == "error":
            texts = self._texts
            keys = f"reason.{reply.get('reason')}", f"error.{reply['code']}"
            why = reply["message"] if texts.lang == "en" else texts.first(*keys)
            raise Failure(Exit.FAILED, "server_error.refused", why=why)
        return reply


@contextmanager
def running_server(folder: DataFolder, texts: Phrasebook) -> Iterator[RunningServer]:
    if (running := folder.running()) is None:
        raise Failure(Exit.FAILED, "server_cli.not_running")
    with closing(Archive(schema.open_for_reading(folder.database))) as archive:
        host_key = Players(archive.identity()[1]).host_key()
    try:
        with connect(f"ws://127.0.0.1:{running.port}/ws", proxy=None) as socket:
            server = RunningServer(socket, host_key, texts)
            server.ask(type="hello", protocol=PROTOCOL_VERSION, name="host")
            yield server
    except (OSError, WebSocketException) as error:
        raise Failure(Exit.FAILED, "server_error.unreachable", cause=error) from None
