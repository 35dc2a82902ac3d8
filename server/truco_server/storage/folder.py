"""The data folder: one server at a time, and a note that says where to find it."""

import json
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from truco_server.runtime.failure import Exit, Failure
from truco_server.storage.ssh_folder import SshFolder

# Long enough to outlast a `status` that holds the lock for an instant.
_CLAIM_SECONDS = 0.5
_STOP_SECONDS = 15


class Running(NamedTuple):
    port: int
    pid: int
    pace: float = 1
    wanted_ssh_port: int | None = None


class DataFolder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("truco", appauthor=False)
        self.database = self.path / "truco.sqlite3"
        self.ssh = SshFolder(self.path / "ssh")
        self._note = self.path / "server.json"
        self._lock_file = self.path / "server.lock"
        self._request = self.path / "server.stop"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """The operating system drops the lock even if the server is killed."""
        lock = self._lock()
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire(timeout=_CLAIM_SECONDS)
            self._note.unlink(missing_ok=True)
            self._request.unlink(missing_ok=True)
        except Timeout:
            running = self.running()
            key = "server_error.folder_in_use_on_port" if running else "server_error.folder_in_use"
            port = running and running.port
            raise Failure(Exit.FOLDER_IN_USE, key, path=self.path, port=port) from None
        except OSError as error:
            raise self.unwritable(error) from None
        try:
            yield
        finally:
            for each in (self._note, self._request):
                with suppress(OSError):
                    each.unlink()
            lock.release()

    def note_running(self, port: int, pace: float, ssh_port: int | None) -> None:
        note = Running(port, os.getpid(), pace, ssh_port)
        try:
            self._note.touch(mode=0o600)
            self._note.write_text(json.dumps(note._asdict()), "utf-8")
        except OSError as error:
            raise self.unwritable(error) from None

    def running(self) -> Running | None:
        try:
            note = Running(**json.loads(self._note.read_text("utf-8")))
            # A killed server leaves its note behind, but not its lock.
            return None if self._is_free(wait=0) else note
        except (OSError, ValueError, TypeError):
            return None

    def played_database(self) -> Path:
        if not self.database.exists():
            raise Failure(Exit.FAILED, "server_error.no_database", path=self.database)
        return self.database

    def is_claimed(self) -> bool:
        """By this server still: someone may have deleted the files that say so."""
        return self._note.exists() and self._lock_file.exists()

    def is_asked_to_stop(self) -> bool:
        return self._request.exists()

    def stop(self, running: Running) -> bool:
        """Returns whether the server is gone."""
        if sys.platform == "win32":
            # A signal would kill it there, so it is the last resort.
            with suppress(OSError):
                self._request.touch()
            if self._is_free(wait=_STOP_SECONDS):
                return True
        with suppress(OSError):
            os.kill(running.pid, signal.SIGTERM)
        return self._is_free(wait=_STOP_SECONDS)

    def unwritable(self, error: OSError) -> Failure:
        return Failure(
            Exit.BAD_DATA, "server_error.folder_unwritable", path=self.path, cause=error.strerror
        )

    def _lock(self) -> FileLock:
        return FileLock(self._lock_file, mode=0o600)

    def _is_free(self, wait: float) -> bool:
        try:
            with self._lock().acquire(timeout=wait):
                return True
        except Timeout:
            return False
