"""`truco-server allow`: whoever can read the data folder may allow any claim."""

import json
import secrets
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from truco_protocol import PROTOCOL_VERSION
from truco_protocol.names import is_same_name
from truco_server.runtime.failure import Exit, Failure
from truco_server.storage import schema
from truco_server.storage.archive import Archive
from truco_server.storage.folder import DataFolder
from truco_server.table.people.players import Players
from truco_texts.phrasebook import Phrasebook

PATIENCE = 10


def allow(data_dir: Path | None, name: str | None, table: str | None, texts: Phrasebook) -> int:
    folder = DataFolder(data_dir)
    if (running := folder.running()) is None:
        raise Failure(Exit.FAILED, "server_cli.not_running")
    with closing(Archive(schema.open_for_reading(folder.database))) as archive:
        host_key = Players(archive.identity()[1]).host_key()
    try:
        with connect(f"ws://127.0.0.1:{running.port}/ws", proxy=None) as socket:
            _ask(socket, texts, type="hello", protocol=PROTOCOL_VERSION, name="host")
            return _answer(socket, host_key, name, table, texts)
    except (OSError, WebSocketException) as error:
        raise Failure(Exit.FAILED, "server_error.unreachable", cause=error) from None


def _answer(
    socket: ClientConnection, host_key: str, name: str | None, wanted: str | None, texts: Phrasebook
) -> int:
    asking = [
        (table, claim)
        for table in _ask(socket, texts, type="tables", host_key=host_key)["tables"]
        for claim in table["claims"]
        if wanted is None or wanted.upper() == table["table"]
    ]
    chosen = [each for each in asking if name and is_same_name(each[1]["name"], name)]
    if len(chosen) == 1:
        table, claim = chosen[0]
        _ask(
            socket,
            texts,
            type="answer_claim",
            allow=True,
            table=table["table"],
            host_key=host_key,
            **claim,
        )
        print(texts("server_cli.allowed", name=claim["name"], table=table["table"]))
        return 0
    for table, claim in asking:
        sitter = table["seats"][claim["seat"]]["name"]
        print(texts("server_cli.claim", table=table["table"], name=claim["name"], other=sitter))
    print(texts("server_cli.how_to_allow" if asking else "server_cli.no_claims"), file=sys.stderr)
    return 1 if name else 0


def _ask(socket: ClientConnection, texts: Phrasebook, /, **command: object) -> dict[str, Any]:
    socket.send(json.dumps(command | {"id": secrets.token_hex(8)}))
    reply: dict[str, Any] = json.loads(socket.recv(PATIENCE))
    if reply["type"] == "error":
        why = reply["message"] if texts.lang == "en" else texts.word("error", reply["code"])
        raise Failure(Exit.FAILED, "server_error.refused", why=why)
    return reply
