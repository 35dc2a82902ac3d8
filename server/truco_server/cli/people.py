"""`truco-server people`: lists them, and mends who is who. The server may be running or not."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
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
    with writing(DataFolder(data_dir)) as db:
        people.merge(db, name, into)
    tell_the_server(DataFolder(data_dir), texts)
    print(texts("people_cli.merged", name=name, other=into))
    return 0


def split(data_dir: Path | None, name: str, texts: Phrasebook) -> int:
    with writing(DataFolder(data_dir)) as db:
        undone = people.split(db, name)
    tell_the_server(DataFolder(data_dir), texts)
    print(texts("people_cli.split", name=undone.name, other=undone.into))
    return 0


def correct(data_dir: Path | None, match: int, name: str, right: str, texts: Phrasebook) -> int:
    name, right = tidied(name).strip(), tidied(right).strip()
    with writing(DataFolder(data_dir)) as db:
        people.correct(db, match, name, right)
    tell_the_server(DataFolder(data_dir), texts)
    print(texts("people_cli.corrected", match=match, name=name, other=right))
    return 0


def forget(data_dir: Path | None, name: str, is_sure: bool, texts: Phrasebook) -> int:
    """The server's own copies come first, so that after a failure the name can be found again."""
    folder, name = DataFolder(data_dir), tidied(name)
    path, spellings, is_unfinished = folder.played_database(), set[str](), False
    for each in (*(copies := files.rescued_copies(path)), path):
        with closing(schema.open_for_reading(each)) as db, schema.reported(each):
            spellings |= people.spellings_of(db, name)
            is_unfinished |= people.is_half_forgotten(db)
    if fragments := files.fragments(path):
        raise Failure(Exit.FAILED, "people_error.fragments", paths=", ".join(map(str, fragments)))
    if not (spellings or is_unfinished):
        raise people.refusal("unknown", name)
    names = ", ".join(sorted(spellings)) or name
    if not (is_sure or _agrees(texts("people_cli.ask_forget", names=names))):
        raise Failure(Exit.FAILED, "people_cli.not_forgotten")
    folder.ssh.forget({name, *spellings})
    for copy in copies:
        with closing(schema.open_for_writing(copy)) as db, schema.reported(copy):
            _forget_in(db, name, *spellings)
            db.execute("PRAGMA journal_mode = DELETE")
    if folder.running():  # It has tables in memory, which have names too.
        with running_server(folder, texts) as server:
            server.ask(type="forget", name=name)
    else:
        with writing(folder) as db:
            _forget_in(db, name)
    print(texts("people_cli.forgotten", names=names))
    return 0


def _forget_in(db: sqlite3.Connection, *names: str) -> None:
    for name in names:
        people.forget(db, name)
    schema.wipe_forgotten(db)


def tell_the_server(folder: DataFolder, texts: Phrasebook) -> None:
    """So that the pages that are open show the change. Any that is opened later does anyway."""
    with suppress(Failure), running_server(folder, texts) as server:
        server.ask(type="tell_of_people")


def _agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("s", "si", "sí", "y", "yes")
    except EOFError:
        return False


@contextmanager
def writing(folder: DataFolder, may_be_new: bool = False) -> Iterator[sqlite3.Connection]:
    path = folder.database if may_be_new else folder.played_database()
    with ExitStack() as stack, schema.reported(path):
        if folder.running():
            db = files.connect(path, "rw")
        else:
            stack.enter_context(folder.claimed())
            db = schema.open_for_writing(path)
        yield stack.enter_context(closing(db))
