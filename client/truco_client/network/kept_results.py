"""This computer's copy of the results of each host that it has played at. Every method blocks."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from truco_client.network.problems import Problem
from truco_protocol.results import PARTS, RecordPart, SharedResult
from truco_protocol.wire import adapter, encode

_TABLES = """
CREATE TABLE IF NOT EXISTS answers (server TEXT PRIMARY KEY, keeps INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS parts (
    server TEXT, name TEXT, part INTEGER, digest TEXT NOT NULL, results BLOB NOT NULL,
    PRIMARY KEY (server, name, part)
);
PRAGMA user_version = 1;
"""


class KeptResults:
    """A copy is by the player's name too, since each name may see other private matches."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "results.sqlite3"

    def keeps(self, server: str) -> bool | None:
        """None until the player has said."""
        with self._open() as db:
            row = db.execute("SELECT keeps FROM answers WHERE server = ?", (server,)).fetchone()
        return row and bool(row[0])

    def answer(self, server: str, keeps: bool) -> None:
        with self._open() as db:
            db.execute("REPLACE INTO answers VALUES (?, ?)", (server, keeps))
            db.execute("DELETE FROM parts WHERE server = ? AND NOT ?", (server, keeps))

    def digests(self, server: str, name: str) -> list[str]:
        with self._open() as db:
            query = "SELECT part, digest FROM parts WHERE server = ? AND name = ?"
            digests = dict(db.execute(query, (server, name)))
        return [digests.get(part, "") for part in range(PARTS)]

    def store(self, server: str, name: str, parts: Iterable[RecordPart]) -> None:
        rows = (
            (server, name, each.part, each.digest, b"[%b]" % b",".join(map(encode, each.results)))
            for each in parts
        )
        with self._open() as db:
            db.executemany("REPLACE INTO parts VALUES (?, ?, ?, ?, ?)", rows)

    def of(self, server: str) -> Iterator[SharedResult]:
        return self._results("server = ?", server)

    def of_others(self, server: str) -> Iterator[SharedResult]:
        return self._results("server != ?", server)

    def _results(self, condition: str, server: str) -> Iterator[SharedResult]:
        with self._open() as db:
            for (text,) in db.execute(f"SELECT results FROM parts WHERE {condition}", (server,)):
                yield from adapter(list[SharedResult]).validate_json(text)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
            with closing(sqlite3.connect(self.path)) as db, db:
                db.execute("PRAGMA secure_delete = ON")  # For the names that a host forgets.
                if not db.execute("PRAGMA user_version").fetchone()[0]:
                    db.executescript(_TABLES)
                yield db
        except (OSError, ValueError, sqlite3.Error):
            raise Problem("tui.results.unusable", path=str(self.path)) from None
