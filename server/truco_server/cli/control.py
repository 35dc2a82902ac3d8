"""`truco-server status`, `stop` and `backup`."""

import json
import sys
from pathlib import Path

from truco_server.storage import files, schema
from truco_server.storage.folder import DataFolder


def status(data_dir: Path | None, as_json: bool) -> int:
    running = DataFolder(data_dir).running()
    if running is None:
        print("No server is running.", file=sys.stderr)
        return 1
    if as_json:
        print(json.dumps(running._asdict()))
    else:
        print(f"A server is running on port {running.port} (process {running.pid}).")
    return 0


def stop(data_dir: Path | None) -> int:
    folder = DataFolder(data_dir)
    running = folder.running()
    if running and not folder.stop(running):
        print(f"The server didn't stop: end process {running.pid} yourself.", file=sys.stderr)
        return 1
    if files.log_of(folder.database).exists():
        with folder.claimed():
            schema.fold_log(folder.database)
    stopped = "The server has stopped. Its tables will be there when it starts again."
    print(stopped if running else "No server is running.")
    return 0


def backup(data_dir: Path | None, target: Path) -> int:
    database = DataFolder(data_dir).played_database()
    schema.back_up(database, target)
    print(f"Wrote {target}. To restore it, stop the server and copy it over {database}.")
    return 0
