"""Durable writes, on a thread of their own so that a slow disk stalls nothing else."""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from queue import SimpleQueue
from typing import NamedTuple

from truco_protocol.errors import Refused
from truco_server.model.receipt import Receipt

log = logging.getLogger(__name__)

# A commit costs about as much as a move. While changes overlap, each waits for others to share it.
GATHER_SECONDS, LONGEST_GATHER_SECONDS = 0.002, 0.01
# About what the loop needs to tell one change. Until it has told a batch, the next is in no hurry.
TELLING_SECONDS = 0.0003

Write = tuple[str, tuple[object, ...]]  # A statement and its values.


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
        self._failing = False
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._write_batches, name="journal", daemon=True)
        self._thread.start()

    def commit(
        self, writes: Iterable[Write], receipt: Receipt | None = None
    ) -> asyncio.Future[None]:
        """Stores all of it or none. A receipt whose id is already stored refuses the lot."""
        job = _Job(list(writes), receipt, self._loop.create_future())
        self._jobs.put(job)
        return job.done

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
                self._loop.call_soon_threadsafe(self._settle, batch, self._write(batch))
            if len(batch) < len(taken):  # It was closed.
                return
            if len(batch) + self._jobs.qsize() > 1:
                telling = min(len(batch) * TELLING_SECONDS, LONGEST_GATHER_SECONDS)
                time.sleep(max(GATHER_SECONDS, telling))

    def _write(self, batch: list[_Job]) -> list[Refused | None]:
        if not self._is_in_place():
            return self._refuse(batch, "its database has been moved or deleted")
        try:
            self._db.execute("BEGIN IMMEDIATE")
            refusals = [self._run(job) for job in batch]
            self._db.execute("COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            return self._refuse(batch, str(error))
        if self._failing:
            log.info("Saving works again.")
        self._failing = False
        return refusals

    def _refuse(self, batch: list[_Job], cause: str) -> list[Refused | None]:
        if not self._failing:
            log.error("Can't save (%s). Moves are refused until that is fixed.", cause)
        self._failing = True
        message = (
            f"The host can't save ({cause}), so nothing changed. Is its disk full or read-only?"
        )
        return [Refused("storage", message) for _ in batch]

    def _run(self, job: _Job) -> Refused | None:
        if job.receipt:
            insert = self._db.execute(
                "INSERT OR IGNORE INTO receipts VALUES (?,?,?,?)", job.receipt
            )
            if not insert.rowcount:
                return id_reused()
        for statement, values in job.writes:
            self._db.execute(statement, values)
        return None


def id_reused() -> Refused:
    return Refused("id_reused", "That id was already used for a different command.")
