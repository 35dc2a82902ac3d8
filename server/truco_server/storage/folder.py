"""The data folder: one server at a time, and a note that says where to find it."""

import json
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from truco_server.runtime.failure import Exit, Failure

# Long enough to outlast a `status` that holds the lock for an instant.
_CLAIM_SECONDS = 0.5
_STOP_SECONDS = 15


class Running(NamedTuple):
    port: int
    pid: int


class DataFolder:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data_path("truco", appauthor=False)
        self.database = self.path / "truco.sqlite3"
        self._note = self.path / "server.json"
        self._lock_file = self.path / "server.lock"

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """The operating system drops the lock even if the server is killed."""
        lock = self._lock()
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire(timeout=_CLAIM_SECONDS)
            self._note.unlink(missing_ok=True)
        except Timeout:
            running = self.running()
            where = f" on port {running.port}" if running else ""
            raise Failure(
                Exit.FOLDER_IN_USE,
                f"Another server{where} is already using {self.path}: stop it with"
                " `truco-server stop`, or give this one its own --data-dir.",
            ) from None
        except OSError as error:
            raise self.unwritable(error) from None
        try:
            yield
        finally:
            with suppress(OSError):
                self._note.unlink()
            lock.release()

    def note_port(self, port: int) -> None:
        try:
            self._note.touch(mode=0o600)
            self._note.write_text(json.dumps(Running(port, os.getpid())._asdict()), "utf-8")
        except OSError as error:
            raise self.unwritable(error) from None

    def running(self) -> Running | None:
        try:
            note = Running(**json.loads(self._note.read_text("utf-8")))
            # A killed server leaves its note behind, but not its lock.
            return None if self._is_free(wait=0) else note
        except (OSError, ValueError, TypeError):
            return None

    def stop(self, running: Running) -> bool:
        """Returns whether the server is gone. On Windows this kills it, which loses nothing."""
        with suppress(ProcessLookupError):
            os.kill(running.pid, signal.SIGTERM)
        return self._is_free(wait=_STOP_SECONDS)

    def unwritable(self, error: OSError) -> Failure:
        return Failure(
            Exit.BAD_DATA,
            f"Can't write in {self.path} ({error.strerror}): fix that, or use another --data-dir.",
        )

    def _lock(self) -> FileLock:
        return FileLock(self._lock_file, mode=0o600)

    def _is_free(self, wait: float) -> bool:
        try:
            with self._lock().acquire(timeout=wait):
                return True
        except Timeout:
            return False
