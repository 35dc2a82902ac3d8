"""Starts and stops this user's own server, as a process that can outlive the terminal."""

import asyncio
import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, Literal

from platformdirs import user_data_path, user_state_path

from truco_client.network.addresses import LOOPBACK, Address
from truco_client.network.problems import Problem
from truco_protocol import DEFAULT_PORT

START_WAIT = 60.0
MAX_LOG = 2**20

Mend = Literal["merge", "split", "correct", "forget"]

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
        self._data_dir = data_dir or user_data_path("truco", appauthor=False)
        self._flags = flags
        self._last_port = self._folder / "port"
        self.log = self._folder / "server.log"
        self.lang: str | None = None  # For the log of a server started here; None is the locale's.

    async def running(self) -> Address | None:
        status = await self._status()
        return Address(LOOPBACK, status["port"]) if status else None

    async def is_at(self, address: Address) -> bool:
        """Another server on this computer has other data, which the commands would not reach."""
        if not (address.is_loopback and self._has_data()):
            return False
        return (own := await self.running()) is not None and own.port == address.port

    def _has_data(self) -> bool:
        return self._data_dir.exists()

    async def _status(self) -> dict[str, Any]:
        """Empty if no server is running."""
        done = await self._run_command("status", "--json")
        return json.loads(done.stdout) if done.returncode == 0 else {}

    async def ensure(
        self,
        port: int | None = None,
        pace: float | None = None,
        ssh_port: int | None = None,
        no_ssh: bool = False,
    ) -> Hosted:
        """Finds the running server, or starts one and waits until it is ready."""
        if status := await self._status():
            if port and port != status["port"]:
                raise Problem("network.other_port", port=status["port"])
            if pace not in (None, status["pace"]):
                raise Problem("network.other_pace", pace=f"{status['pace']:g}")
            has = status["wanted_ssh_port"]
            if (has is not None) if no_ssh else ssh_port not in (None, has):
                raise Problem("network.other_ssh", flag=_ssh_flags(has, has is None)[0])
            return Hosted(Address(LOOPBACK, status["port"]), started=False)
        port = DEFAULT_PORT if port is None else port
        paced = [] if pace is None else [f"--pace={pace}"]
        process = self._start([f"--port={port}", *paced, *_ssh_flags(ssh_port, no_ssh)])
        try:
            async with asyncio.timeout(START_WAIT):
                if ready_port := await asyncio.to_thread(_wait_until_ready, process):
                    with suppress(OSError):
                        self._last_port.write_text(str(ready_port), encoding="utf-8")
                    return Hosted(Address(LOOPBACK, ready_port), started=True)
                while process.returncode == _FOLDER_IN_USE:  # Another terminal got there first.
                    if address := await self.running():
                        return Hosted(address, started=False)
        except TimeoutError:
            process.terminate()
        if process.returncode == _PORT_BUSY:
            raise Problem("network.port_busy", port=port, other=port % 65535 + 1)
        if process.returncode == _BAD_DATABASE:
            raise Problem("network.bad_data", log=str(self.log))
        raise Problem("network.server_failed", log=str(self.log))

    async def stop(self) -> bool:
        """False if no server was running. Matches in play resume when it next starts."""
        was_running = await self.running() is not None
        # Even if it has died, this leaves its database in one whole file.
        if (await self._run_command("stop")).returncode != 0 and was_running:
            raise Problem("network.stop_failed", log=str(self.log))
        return was_running

    async def allow(self, name: str, table: str) -> None:
        """Runs `truco-server allow`, which grants a claim whoever is being asked about it."""
        if (await self._run_command("allow", "--table", table, rest=["--", name])).returncode != 0:
            raise Problem("claim.not_allowed")

    async def hand_controls(self, name: str, tournament: str) -> None:
        """Runs `truco-server organiser`, which has the host's key."""
        done = await self._run_command("organiser", "--tournament", tournament, rest=["--", name])
        if done.returncode != 0:
            raise Problem("tui.tournament.not_taken")

    async def merges(self) -> dict[str, list[str]]:
        """For each person, the names that were merged into theirs."""
        people = json.loads(await self._ask("people", "--json"))
        return {each["name"]: each["merged"] for each in people}

    async def mend(self, mend: Mend, *names: str) -> str:
        """Returns what `truco-server people` says, or raises it as a Problem."""
        return await self._ask("people", mend, *["--yes"] * (mend == "forget"), rest=["--", *names])

    async def sources(self) -> dict[str, int]:
        """How many results each guest or file has brought."""
        listed = json.loads(await self._ask("results", "--json"))
        return {each["source"]: each["results"] for each in listed}

    async def take_out(self, source: str) -> str:
        return await self._ask("results", "remove", rest=["--", source])

    async def public_results(self, host: str) -> bytes:
        """As a JSON list, which is empty if they can't be read."""
        if self._has_data():
            with suppress(Problem, OSError), TemporaryDirectory() as folder:
                path = Path(folder, "results.json")
                await self._ask("results", "export", "--public", f"--name={host}", rest=[str(path)])
                return json.dumps(json.loads(path.read_bytes())["results"]).encode()
        return b"[]"

    async def _ask(self, *command: str, rest: Sequence[str] = ()) -> str:
        lang = ["--lang", self.lang] if self.lang else []
        done = await self._run_command(*command, *lang, rest=rest)
        if done.returncode != 0:
            last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise Problem("tui.mend.refused", why=last_line)
        return done.stdout.decode(errors="replace").strip()

    def last_address(self) -> list[Address]:
        """Where the last server started from here listened, if any. Quicker than `running`."""
        try:
            port = int(self._last_port.read_text(encoding="utf-8"))
        except (OSError, ValueError):
            return []
        return [Address(LOOPBACK, port)] if 0 < port < 2**16 else []

    def _start(self, flags: list[str]) -> subprocess.Popen[bytes]:
        if self.lang:
            flags = [*flags, "--lang", self.lang]
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self.log.exists() and self.log.stat().st_size > MAX_LOG:
                self.log.replace(self.log.with_suffix(".log.old"))
            with self.log.open("ab") as log:
                process = subprocess.Popen(
                    [*_SERVER, "--until-invited", *self._data_flags, *flags, *self._flags],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=log,
                    **_DETACHED,
                )
        except OSError:
            raise Problem("network.cannot_start", path=str(self._folder)) from None
        # So that a stopped server leaves no zombie for as long as this client runs.
        Thread(target=process.wait, daemon=True).start()
        return process

    async def _run_command(
        self, *command: str, rest: Sequence[str] = ()
    ) -> subprocess.CompletedProcess[bytes]:
        return await asyncio.to_thread(
            subprocess.run,
            [*_SERVER, *command, *self._data_flags, *rest],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        )


def _ssh_flags(port: int | None, no_ssh: bool) -> list[str]:
    return ["--no-ssh"] if no_ssh else [] if port is None else [f"--ssh-port={port}"]


def _wait_until_ready(process: subprocess.Popen[bytes]) -> int | None:
    """The port, which ends the one line that a server prints. None if it exits instead."""
    assert process.stdout
    with process.stdout:
        for line in process.stdout:
            if ready := re.search(rb" (\d+)\s*$", line):
                return int(ready[1])
    process.wait()
    return None
