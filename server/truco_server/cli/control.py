"""`truco-server status` and `stop`."""

import json
import sys
from pathlib import Path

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
    if running is None:
        print("No server is running.")
    elif folder.stop(running):
        print("The server has stopped. Its tables will be there when it starts again.")
    else:
        print(f"The server didn't stop: end process {running.pid} yourself.", file=sys.stderr)
        return 1
    return 0
