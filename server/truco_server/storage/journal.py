"""Durable writes, on a thread of their own so that a slow disk stalls nothing else."""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple, Protocol, TypeVar

from truco_protocol.errors import Refused, StorageFault
from truco_server.model.receipt import Receipt
from truco_texts.lazy_text import LazyText

log = logging.getLogger(__name__)
T = TypeVar("T")

# A commit costs about as much as a move. While changes overlap, each waits for others to share it.
GATHER_SECONDS, LONGEST_GATHER_SECONDS = 0.002, 0.01
# About what the loop needs to tell one change. Until it has told a batch, the next is in no hurry.
TELLING_SECONDS = 0.0003

Write = tuple[str, tuple[object, ...]]  # A statement and its values.

# The failures that are the database's, by SQLite's primary codes. Any other is one change's own.
_FAULTS: dict[int, StorageFault] = {
    sqlite3.SQLITE_BUSY: "database_locked",
    sqlite3.SQLITE_LOCKED: "database_locked",
    sqlite3.SQLITE_PROTOCOL: "database_locked",
    sqlite3.SQLITE_CORRUPT: "database_damaged",
    sqlite3.SQLITE_NOTADB: "database_damaged",
    sqlite3.SQLITE_FULL: "disk",
    sqlite3.SQLITE_READONLY: "disk",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_CANTOPEN: "disk",
    sqlite3.SQLITE_PERM: "disk",
}
_CAUSES: dict[StorageFault, str] = {
    "disk": "its disk is full, read-only or failing",
    "database_locked": "another program has its database locked",
    "database_moved": "its database has been moved or deleted",
    "database_damaged": "its database is damaged",
}


class Store(Protocol):
    """A journal, or whatever takes its place where there is no disk."""

    def commit(
        self, writes: Iterable[Write], receipt: Receipt | None = None
    ) -> Awaitable[None]: ...


class _Job(NamedTuple):
    writes: list[Write]
    receipt: Receipt | None
    done: asyncio.Future[None]


class Journal:
    """Changes that arrive while one commit is on its way to the disk share the next."""

    def __init__(self, db: sqlite3.Connection, is_in_place: Callable[[], bool]) -> None:
        self._db = db
        self._is_in_place = is_in_place
        self._loop = asyncio.get_running_loop()
        self._failure = ""
        self._using_db = threading.Lock()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._write_batches, name="journal", daemon=True)
        self._thread.start()

    def commit(
        self, writes: Iterable[Write], receipt: Receipt | None = None
    ) -> asyncio.Future[None]:
        """Stores all of it or none. A receipt whose id is already stored refuses the lot.

        With no writes the receipt isn't kept, since there is nothing that could happen twice.
        """
        job = _Job(list(writes), receipt, self._loop.create_future())
        self._jobs.put(job)
        return job.done

    async def run_alone(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Gives the connection to a rare, long job. Commits wait meanwhile."""

        def run() -> T:
            with self._using_db:
                return work(self._db)

        return await asyncio.to_thread(run)

    async def rescue(self, write_out: Callable[[sqlite3.Connection], None]) -> bool:
        """For when the database is out of place, and so takes no more commits."""
        with suppress(Refused):
            await self.commit([])  # Waits out one that was on its way.
        try:
            await asyncio.to_thread(write_out, self._db)
        except (OSError, sqlite3.Error):
            return False
        return True

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)
        self._db.close()

    def _settle(self, batch: list[_Job], refusals: list[Refused | None]) -> None:
        for job, refusal in zip(batch, refusals, strict=True):
            if job.done.cancelled():
                continue
            if refusal:
                job.done.set_exception(refusal)
            else:
                job.done.set_result(None)

    def _write_batches(self) -> None:
        while True:
            taken = [self._jobs.get(), *(self._jobs.get() for _ in range(self._jobs.qsize()))]
            if batch := [job for job in taken if job]:
                with self._using_db:
                    refusals = self._write(batch)
                self._loop.call_soon_threadsafe(self._settle, batch, refusals)
            if len(batch) < len(taken):  # It was closed.
                return
            if len(batch) + self._jobs.qsize() > 1:
                telling = min(len(batch) * TELLING_SECONDS, LONGEST_GATHER_SECONDS)
                time.sleep(max(GATHER_SECONDS, telling))

    def _write(self, batch: list[_Job]) -> list[Refused | None]:
        try:
            if not self._is_in_place():
                return self._refuse(batch, "database_moved", "no such file")
            self._db.execute("BEGIN IMMEDIATE")
            refusals = [self._run(job) for job in batch]
            self._db.execute("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            if fault := _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                return self._refuse(batch, fault, str(error))
            if len(batch) > 1:  # One of them is to blame, and the others go through without it.
                return [refusal for job in batch for refusal in self._write([job])]
            if self._is_news(repr(error)):
                log.exception("A change could not be stored")
            return [Refused("internal", "The server failed to store that; see its log.")]
        if self._failure in _CAUSES:
            log.info(LazyText("server_log.saving_again"))
        self._failure = ""
        return refusals

    def _refuse(self, batch: list[_Job], fault: StorageFault, detail: str) -> list[Refused | None]:
        cause = f"{_CAUSES[fault]} ({detail})"
        if self._is_news(fault):
            log.error(LazyText("server_log.cannot_save", cause=cause))
        message = f"The host can't save, so nothing changed: {cause}."
        return [Refused("storage", message, fault) for _ in batch]

    def _is_news(self, failure: str) -> bool:
        """Tables try again every few seconds, and the log need not say so each time."""
        last, self._failure = self._failure, failure
        return failure != last

    def _run(self, job: _Job) -> Refused | None:
        if job.receipt and not self._is_new(job.receipt, keeps=bool(job.writes)):
            return id_reused()
        for statement, values in job.writes:
            self._db.execute(statement, values)
        return None

    def _is_new(self, receipt: Receipt, keeps: bool) -> bool:
        if keeps:
            insert = "INSERT OR IGNORE INTO receipts VALUES (?,?,?,?,?)"
            return self._db.execute(insert, receipt).rowcount == 1
        query = "SELECT 1 FROM receipts WHERE player = ? AND id = ?"
        return self._db.execute(query, receipt[:2]).fetchone() is None


def id_reused() -> Refused:
    return Refused("id_reused", "That id was already used for a different command.")
