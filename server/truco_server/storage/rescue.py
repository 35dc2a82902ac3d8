"""Notices when the open database is no longer the one in the folder, and puts it back."""

import logging
import os
import sqlite3
from pathlib import Path

from truco_server.storage import files
from truco_texts.lazy_text import LazyText

log = logging.getLogger(__name__)


def _identity(path: str | Path) -> int | None:
    try:
        return os.stat(path).st_ino  # noqa: PTH116 (it runs before every commit)
    except OSError:
        return None


class DatabaseRescue:
    """A deleted file still takes writes, which are lost when it is closed."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._paths = str(database), str(files.log_of(database))
        self._identities = self._look()

    def is_in_place(self) -> bool:
        return self._look() == self._identities

    def rescue(self, db: sqlite3.Connection) -> None:
        """Writes out all that the open connection holds. Another database there is left alone."""
        path, (file, own_log) = self._database, self._identities
        if _identity(path) == file:
            return  # Only the log has gone, and closing folds it in.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        target = files.spare_name(path, "rescued") if path.exists() else path
        files.write_copy(db, target)
        if _identity(files.log_of(path)) == own_log:
            files.drop_log(path)
        log.warning(LazyText("server_log.database_rescued", path=target))

    def _look(self) -> list[int | None]:
        return [_identity(path) for path in self._paths]
