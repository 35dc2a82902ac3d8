"""`truco-server allow`: whoever can read the data folder may allow any claim."""

import sys
from pathlib import Path

from truco_protocol.names import is_same_person
from truco_server.cli.running_server import RunningServer, running_server
from truco_server.storage.folder import DataFolder
from truco_texts.phrasebook import Phrasebook


def allow(data_dir: Path | None, name: str | None, table: str | None, texts: Phrasebook) -> int:
    with running_server(DataFolder(data_dir), texts) as server:
        return _answer(server, name, table, texts)


def _answer(server: RunningServer, name: str | None, wanted: str | None, texts: Phrasebook) -> int:
    asking = [
        (table, claim)
        for table in server.ask(type="tables")["tables"]
        for claim in table["claims"]
        if wanted is None or wanted.upper() == table["table"]
    ]
    chosen = [each for each in asking if name and is_same_person(each[1]["name"], name)]
    if len(chosen) == 1:
        table, claim = chosen[0]
        server.ask(type="answer_claim", allow=True, table=table["table"], **claim)
        print(texts("server_cli.allowed", name=claim["name"], table=table["table"]))
        return 0
    for table, claim in asking:
        sitter = table["seats"][claim["seat"]]["name"]
        print(texts("server_cli.claim", table=table["table"], name=claim["name"], other=sitter))
    print(texts("server_cli.how_to_allow" if asking else "server_cli.no_claims"), file=sys.stderr)
    return 1 if name else 0
