"""`truco-server people`: lists them, and mends who is who. The server may be running or not."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from truco_protocol.names import tidied
from truco_server.cli.history import print_standings, reading
from truco_server.cli.running_server import running_server
from truco_server.history.index import MatchIndex
from truco_server.runtime.failure import Exit, Failure
from truco_server.storage import files, people, schema
from truco_server.storage.folder import DataFolder
from truco_texts.phrasebook import Phrasebook


def print_people(data_dir: Path | None, as_json: bool, texts: Phrasebook) -> int:
    with reading(data_dir) as archive:
        everyone = MatchIndex(archive).people(device=None)
    standings = everyone.standings()
    if as_json:
        rows = [asdict(each) | {"merged": everyone.merges.into(each.name)} for each in standings]
        print(json.dumps(rows))
    elif standings:
        print_standings(standings, texts)
        for each in everyone.merges.all:
            print(texts("people_cli.merged", name=each.name, other=each.into))
    else:
        print(texts("server_cli.no_matches"))
    return 0


def merge(data_dir: Path | None, name: str, into: str, texts: Phrasebook) -> int:
    name, into = tidied(name).strip(), tidied(into).strip()
    with _writing(DataFolder(data_dir)) as db:
        people.merge(db, name, into)
    print(texts("people_cli.merged", name=name, other=into))
    return 0


def split(data_dir: Path | None, name: str, texts: Phrasebook) -> int:
    with _writing(DataFolder(data_dir)) as db:
        undone = people.split(db, name)
    print(texts("people_cli.split", name=undone.name, other=undone.into))
    return 0


def forget(data_dir: Path | None, name: str, is_sure: bool, texts: Phrasebook) -> int:
    folder, name = DataFolder(data_dir), tidied(name)
    with closing(schema.open_for_reading(folder.played_database())) as db:
        names = ", ".join(sorted(people.spellings_of(db, name)))
    if not (is_sure or _agrees(texts("people_cli.ask_forget", names=names))):
        raise Failure(Exit.FAILED, "people_cli.not_forgotten")
    if folder.running():  # It has tables in memory, which have names too.
        with running_server(folder, texts) as server:
            server.ask(type="forget", name=name)
    else:
        with _writing(folder) as db:
            people.forget(db, name)
            schema.wipe_forgotten(db)
    print(texts("people_cli.forgotten", names=names))
    return 0


def _agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("s", "si", "sí", "y", "yes")
    except EOFError:
        return False


@contextmanager
def _writing(folder: DataFolder) -> Iterator[sqlite3.Connection]:
    path = folder.played_database()
    with ExitStack() as stack, schema.reported(path):
        if folder.running():
            db = files.connect(path, "rw")
        else:
            stack.enter_context(folder.claimed())
            db = schema.open_for_writing(path)
        yield stack.enter_context(closing(db))
