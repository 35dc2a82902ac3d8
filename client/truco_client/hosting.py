"""This user's own server: a process apart, so that it outlives the terminal that started it."""

import asyncio
import json
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Any

from platformdirs import user_state_path

from truco_client.addresses import LOOPBACK, Address
from truco_client.problems import Problem
from truco_protocol import DEFAULT_PORT

START_WAIT = 60.0
MAX_LOG = 2**20

# -P keeps whatever is in the current folder from being imported.
_SERVER = [sys.executable, "-P", "-m", "truco_server"]
_PORT_BUSY, _FOLDER_IN_USE, _BAD_DATABASE = 3, 4, 5

_DETACHED: dict[str, Any]
if sys.platform == "win32":
    _DETACHED = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _DETACHED = {"start_new_session": True}


@dataclass(frozen=True, slots=True)
class Hosted:
    address: Address
    started: bool  # False if it was running already.


class Hosting:
    """`folder` holds the server's output; `flags` are added to its command line."""

    def __init__(
        self, folder: Path | None = None, data_dir: Path | None = None, flags: Sequence[str] = ()
    ) -> None:
        self._folder = folder or user_state_path("truco", appauthor=False)
        self._data_flags = ["--data-dir", str(data_dir)] if data_dir else []
        self._flags = flags
        self._ready_line = self._folder / "server.out"
        self.log = self._folder / "server.log"

    async def running(self) -> Address | None:
        status = await self._ask("status", "--json")
        if status.returncode != 0:
            return None
        return Address(LOOPBACK, json.loads(status.stdout)["port"])

    async def ensure(self, port: int | None = None, pace: float | None = None) -> Hosted:
        """Finds the running server, or starts one and waits until it is ready."""
        if address := await self.running():
            if port and port != address.port:
                raise Problem("network.other_port", port=address.port)
            return Hosted(address, started=False)
        port = DEFAULT_PORT if port is None else port
        process = self._start(["--port", str(port), *([] if pace is None else [f"--pace={pace}"])])
        until = monotonic() + START_WAIT
        while monotonic() < until:
            await asyncio.sleep(0.05)
            if process.returncode is None:
                if ready := self.last_address():
                    return Hosted(ready[0], started=True)
            elif process.returncode != _FOLDER_IN_USE:
                break
            elif address := await self.running():  # Another terminal got there first.
                return Hosted(address, started=False)
        process.terminate()
        if process.returncode == _PORT_BUSY:
            raise Problem("network.port_busy", port=port, other=port % 65535 + 1)
        if process.returncode == _BAD_DATABASE:
            raise Problem("network.bad_data", log=str(self.log))
        raise Problem("network.server_failed", log=str(self.log))

    async def stop(self) -> bool:
        """False if no server was running. Matches in play resume when it next starts."""
        if not await self.running():
            return False
        if (await self._ask("stop")).returncode != 0:
            raise Problem("network.stop_failed", log=str(self.log))
        return True

    def last_address(self) -> list[Address]:
        """Where the last server started from here listened, if any. Quicker than `running`."""
        try:
            ready = re.search(rb"port (\d+)\r?\n", self._ready_line.read_bytes())
        except OSError:
            return []
        return [Address(LOOPBACK, int(ready[1]))] if ready else []

    def _start(self, flags: list[str]) -> subprocess.Popen[bytes]:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self.log.exists() and self.log.stat().st_size > MAX_LOG:
                self.log.replace(self.log.with_suffix(".log.old"))
            with self._ready_line.open("wb") as stdout, self.log.open("ab") as stderr:
                process = subprocess.Popen(
                    [*_SERVER, *self._data_flags, *flags, *self._flags],
                    stdin=subprocess.DEVNULL,
                    stdout=stdout,
                    stderr=stderr,
                    **_DETACHED,
                )
        except OSError:
            raise Problem("network.cannot_start", path=str(self._folder)) from None
        # Sets `returncode`, and leaves no zombie that would pass for a running server.
        Thread(target=process.wait, daemon=True).start()
        return process

    async def _ask(self, *command: str) -> subprocess.CompletedProcess[bytes]:
        return await asyncio.to_thread(
            subprocess.run,
            [*_SERVER, *command, *self._data_flags],
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
