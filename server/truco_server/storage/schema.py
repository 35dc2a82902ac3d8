"""Opens the database: checks it first, then creates or migrates it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from truco_server.runtime.failure import Exit, Failure
from truco_server.storage.files import (
    connect,
    header_of,
    log_of,
    open_anywhere,
    set_aside_a_stray_log,
    write_copy,
)
from truco_server.storage.migrations import MIGRATIONS

APPLICATION_ID = 0x54525543  # "TRUC"
_MAGIC = b"SQLite format 3\0"
# A full check reads every page, so above this size it would make restarts grow with history.
FULL_CHECK_BYTES = 8 * 1024 * 1024


def open_for_writing(path: Path) -> sqlite3.Connection:
    with reported(path):
        set_aside_a_stray_log(path)
        # SQLite gives its side files the permissions of this one.
        if not path.exists():
            path.touch(mode=0o600)
        version = _check(path)
        db = connect(path, "rw")
        db.execute("PRAGMA journal_mode = WAL")
        # A restored backup has no log until it is read, and the rescue must find the log there.
        db.execute("SELECT 1 FROM sqlite_master").fetchall()
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the drive's cache.
        if version < len(MIGRATIONS):
            _migrate(db, version)
        with suppress(sqlite3.OperationalError):  # On a full disk it serves, and tries next time.
            wipe_forgotten(db)
        return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    """An older database is left as it is, and a copy of it is migrated in memory."""
    with reported(path):
        db = open_anywhere(path)
        version = _version(db, path)
        if version == len(MIGRATIONS):
            return db
        copy = connect(path, "memory")
        with closing(db):
            db.backup(copy)
        _migrate(copy, version)
        return copy


def fold_log(path: Path) -> None:
    """Moves what a dead server left in the log into the file, which is then whole by itself."""
    with reported(path):
        set_aside_a_stray_log(path)
        if log_of(path).exists() and path.exists():
            _check(path)
            with closing(connect(path, "rw")) as db:
                _empty_the_log(db)


def wipe_forgotten(db: sqlite3.Connection) -> None:
    """Rewrites the file, whose free pages and log still hold the names that were forgotten.

    If that is cut short, the next call does it again.
    """
    if db.execute("SELECT 1 FROM forgettings WHERE NOT is_wiped").fetchone():
        db.execute("VACUUM")
        _empty_the_log(db)
        db.execute("UPDATE forgettings SET is_wiped = 1")


def back_up(path: Path, target: Path) -> None:
    with reported(path), closing(open_anywhere(path)) as db:
        _version(db, path)
        _check_pages(db)
        try:
            write_copy(db, target)
        except (OSError, sqlite3.OperationalError) as error:
            cause = getattr(error, "strerror", error)
            raise Failure(
                Exit.FAILED, "server_error.cannot_write", path=target, cause=cause
            ) from None


@contextmanager
def reported(path: Path) -> Iterator[None]:
    """Turns a failure to read the database at start-up into a sentence for the host."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise Failure(
            Exit.BAD_DATA, "server_error.database_unusable", path=path, cause=error
        ) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        cause = ascii(str(error)[:80])
        raise Failure(
            Exit.BAD_DATA, "server_error.database_damaged", path=path, cause=cause
        ) from None


def _empty_the_log(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise sqlite3.OperationalError("another program is reading it")


def _version(db: sqlite3.Connection, path: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise Failure(Exit.BAD_DATA, "server_error.database_newer", path=path)
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID and version > 0
    if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("it is not a truco database")
    return version


def _check(path: Path) -> int:
    """Returns its version."""
    # SQLite would start afresh on a tiny file and delete its log, or let the log mask harm.
    header, has_log = header_of(path), log_of(path).exists() and log_of(path).stat().st_size
    if not header.startswith(_MAGIC) and (header or has_log):
        raise sqlite3.DatabaseError("it is not an SQLite file")
    # Read-only, because merely closing a writer folds the log into the file.
    with closing(connect(path, "ro")) as reader:
        version = _version(reader, path)
        if path.stat().st_size <= FULL_CHECK_BYTES:
            _check_pages(reader)
    return version


def _check_pages(db: sqlite3.Connection) -> None:
    verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def _migrate(db: sqlite3.Connection, version: int) -> None:
    db.execute("BEGIN")
    for migration in MIGRATIONS[version:]:
        migration(db)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    db.execute("COMMIT")
