"""`truco-server results`: moves the record by a file. The server may be running or not."""

import json
import time
from datetime import datetime
from pathlib import Path
from socket import gethostname

from truco_server.cli.history import reading
from truco_server.cli.people import tell_the_server, writing
from truco_server.cli.running_server import running_server
from truco_server.model.results.shared import fit_to_travel
from truco_server.runtime.failure import Exit, Failure
from truco_server.storage import imports
from truco_server.storage.archive import Archive
from truco_server.storage.files import transaction
from truco_server.storage.folder import DataFolder
from truco_server.storage.results import ResultArchive
from truco_server.storage.results_file import read_results, write_results
from truco_texts.phrasebook import Phrasebook

# A running server that finds the database locked tries again after a few milliseconds.
_PAUSE_SECONDS = 0.01


def print_sources(data_dir: Path | None, as_json: bool, texts: Phrasebook) -> int:
    with reading(data_dir) as archive:
        sources = imports.sources(archive.db)
    if as_json:
        print(json.dumps([each._asdict() for each in sources]))
        return 0
    for source, count, latest in sources:
        day = f"{datetime.fromtimestamp(latest):%Y-%m-%d}"
        print(texts("results_cli.source", source=source, count=count, day=day))
    if not sources:
        print(texts("results_cli.no_sources"))
    return 0


def export(
    data_dir: Path | None, path: Path, host: str | None, only_public: bool, texts: Phrasebook
) -> int:
    with reading(data_dir) as archive:
        results = ResultArchive(archive)
        numbers = results.revisions(frozenset() if only_public else None)
        shared = list(results.to_share(numbers, host or gethostname()).values())
    write_results(path, sorted(shared, key=lambda each: (each.ended, each.id)))
    whole = [each for each in shared if each.match or each.title]
    private = sum(each.private for each in whole)
    print(texts("results_cli.exported", count=len(whole), private=private, path=path))
    return 0


def bring_in(data_dir: Path | None, path: Path, texts: Phrasebook) -> int:
    results, folder = read_results(path), DataFolder(data_dir)
    pause = _PAUSE_SECONDS if folder.running() else 0
    with writing(folder, may_be_new=True) as db:
        intake = imports.intake_of(ResultArchive(Archive(db)), results)
        source = fit_to_travel(path.stem)
        for batch in imports.batches_for(db, intake, source, None, int(time.time())):
            with transaction(db):
                for statement, values in batch:
                    db.execute(statement, values)
            time.sleep(pause)
    tell_the_server(folder, texts)
    print(texts("results_cli.imported", count=intake.changes))
    if any(each.private for each in intake.new.values()):
        print(texts("results_cli.some_are_private"))
    return 0


def remove(data_dir: Path | None, source: str, texts: Phrasebook) -> int:
    with writing(DataFolder(data_dir)) as db:
        count = imports.take_out(db, source)
    if not count:
        raise Failure(Exit.FAILED, "results_error.no_such_source", source=fit_to_travel(source))
    tell_the_server(DataFolder(data_dir), texts)
    print(texts("results_cli.removed", count=count, source=source))
    return 0


def vouch(data_dir: Path | None, name: str, texts: Phrasebook) -> int:
    with running_server(DataFolder(data_dir), texts) as server:
        count = server.ask(type="vouch", name=name)["count"]
    print(texts("results_cli.vouched", name=name, count=count))
    return 0
