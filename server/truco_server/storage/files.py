"""A database as files: its log beside it, and whole copies of it."""

import errno
import logging
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import urlsplit

from truco_texts.lazy_text import LazyText

_LOG_FLAGS, _NO_LOG = slice(18, 20), b"\1\1"  # In the header, as a backup has them.

log = logging.getLogger(__name__)


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def drop_log(path: Path) -> None:
    for side_file in (log_of(path), path.with_name(f"{path.name}-shm")):
        side_file.unlink(missing_ok=True)


def write_copy(db: sqlite3.Connection, target: Path) -> None:
    """One whole file, or none. It replaces nothing."""
    if target.exists():
        raise FileExistsError(errno.EEXIST, "it already exists")
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
    os.close(handle)
    draft = Path(name)
    try:
        with closing(connect(draft, "rw")) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        draft.rename(target)
    finally:
        draft.unlink(missing_ok=True)


def spare_name(path: Path, word: str) -> Path:
    names = (path.with_name(f"{path.name}.{word}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def rescued_copies(path: Path) -> list[Path]:
    found = path.parent.glob(f"{path.name}.rescued-*")
    return sorted(each for each in found if each.name.rpartition("-")[2].isdigit())


def fragments(path: Path) -> list[Path]:
    """The stray logs and the unfinished copies beside a database. They can't be rewritten."""
    folder = path.parent
    return sorted(
        {*folder.glob(f"{log_of(path).name}.stray-*"), *folder.glob(f"{path.name}.*.partial")}
    )


def set_aside_a_stray_log(path: Path) -> None:
    """One whose database was moved away, or replaced by a backup, would ruin the next."""
    stray = log_of(path)
    if not (stray.exists() and stray.stat().st_size):
        return
    if not path.exists() or header_of(path)[_LOG_FLAGS] == _NO_LOG:
        kept = stray.rename(spare_name(stray, "stray"))
        drop_log(path)
        log.warning(LazyText("server_log.stray_log", name=stray.name, path=kept))


def open_anywhere(path: Path) -> sqlite3.Connection:
    """Even to read, SQLite makes files beside the database. If it can't, this reads a copy."""
    db = connect(path, "ro")
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.OperationalError:
        db.close()
        db = connect(path, "memory")
        with tempfile.TemporaryDirectory() as folder:
            for each in filter(Path.exists, (path, log_of(path))):
                shutil.copyfile(each, Path(folder, each.name))
            with closing(connect(Path(folder, path.name), "rw")) as copy:
                copy.backup(db)
    return db


def connect(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{uri_of(path.resolve())}?mode={mode}"
    db = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    # By default, garbled text raises the same error as a failing disk.
    db.text_factory = bytes.decode
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def uri_of(path: PurePath) -> str:
    """SQLite takes no computer's name in a URI, so a network drive's goes in its path."""
    uri = urlsplit(path.as_uri())
    return f"file:////{uri.netloc}{uri.path}" if uri.netloc else uri.geturl()


def header_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_LOG_FLAGS.stop)
