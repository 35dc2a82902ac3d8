"""`truco-server status`, `stop` and `backup`."""

import json
import sys
from pathlib import Path

from truco_server.storage import files, schema
from truco_server.storage.folder import DataFolder
from truco_texts.phrasebook import Phrasebook


def status(data_dir: Path | None, as_json: bool, texts: Phrasebook) -> int:
    running = DataFolder(data_dir).running()
    if running is None:
        print(texts("server_cli.not_running"), file=sys.stderr)
        return 1
    if as_json:
        print(json.dumps(running._asdict()))
    else:
        print(texts("server_cli.running", port=running.port, pid=running.pid))
    return 0


def stop(data_dir: Path | None, texts: Phrasebook) -> int:
    folder = DataFolder(data_dir)
    running = folder.running()
    if running and not folder.stop(running):
        print(texts("server_cli.not_stopped", pid=running.pid), file=sys.stderr)
        return 1
    if files.log_of(folder.database).exists():
        with folder.claimed():
            schema.fold_log(folder.database)
    print(texts("server_cli.stopped" if running else "server_cli.not_running"))
    return 0


def backup(data_dir: Path | None, target: Path, texts: Phrasebook) -> int:
    database = DataFolder(data_dir).played_database()
    schema.back_up(database, target)
    print(texts("server_cli.backed_up", target=target, database=database))
    return 0
