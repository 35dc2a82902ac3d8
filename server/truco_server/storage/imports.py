"""Takes in results that were played elsewhere, and takes them out again.

An import is written in small batches, so that no move waits. Nobody sees it until the last.
"""

import hmac
import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from truco_protocol.names import is_same_person, person_of
from truco_protocol.results import SharedResult
from truco_server.model.renaming import Renaming
from truco_server.model.results import shared
from truco_server.storage import writes
from truco_server.storage.files import transaction
from truco_server.storage.formats import dump_shared, load_shared
from truco_server.storage.journal import Write
from truco_server.storage.results import ResultArchive

BATCH = 100


class Intake(NamedTuple):
    """What some results come to, for this host."""

    new: dict[int, SharedResult]  # By number. This host lacks them, or has an earlier revision.
    changes: int  # How many of them make a difference to the history.
    known: list[int]  # Private ones that it has, and that whoever brings them has seen.


class ResultSource(NamedTuple):
    source: str
    results: int
    latest: int  # When something last came from it, in Unix time.


def intake_of(archive: ResultArchive, results: Iterable[SharedResult]) -> Intake:
    latest = {each.id: each for each in sorted(results, key=lambda each: each.revision)}
    numbers = {name: archive.numbers_for(name) for name in latest}
    every_number = {number for some in numbers.values() for number in some}
    revisions = archive.brought_revisions(every_number)
    private = {n for name, some in numbers.items() if latest[name].private for n in some}
    here = archive.to_share(private | (every_number - revisions.keys()))
    new, known = {}, []
    for name, result in latest.items():
        own = [n for n in numbers[name] if n in here and here[n].id == name]
        number = own[-1] if own else numbers[name][0]
        if own and number in private and replace(here[number], host=result.host) == result:
            known.append(number)
        is_played_here = own and number not in revisions
        if not is_played_here and result.revision > revisions.get(number, -1):
            new[number] = result
    changes = sum(bool(e.match or e.title or n in revisions) for n, e in new.items())
    return Intake(new, changes, known)


def batches_for(
    db: sqlite3.Connection, intake: Intake, source: str, bringer: str | None, now: int
) -> list[list[Write]]:
    """To be committed one after another. `bringer` is the device that may see the private ones."""
    if not intake.new:
        return []
    import_id, marks = secrets.randbits(62), dict(db.execute("SELECT * FROM forgotten"))
    secret = _secret(db)

    def unless_forgotten(name: str) -> str:
        return marks.get(_digest(secret, name), name) if marks else name

    def row(number: int, result: SharedResult) -> Write:
        kind = "match" if result.match else "title" if result.title else "taken_back"
        key, continues = shared.key_in(result.id), (result.match and result.match.continues) or None
        text = dump_shared(_without_names(result, shared.renamed(result, unless_forgotten)))
        values = number, import_id, result.revision, kind, result.private, key, continues, text
        return "INSERT INTO brought VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values

    rows = (row(*each) for each in intake.new.items())
    private = [number for number, each in intake.new.items() if each.private]
    return [
        [("INSERT INTO imports VALUES (?, ?, ?, 0)", (import_id, unless_forgotten(source), now))],
        *iter(lambda: list(islice(rows, BATCH)), []),
        [
            ("UPDATE imports SET is_whole = 1 WHERE id = ?", (import_id,)),
            *([writes.vouch_for(bringer, private)] if bringer else ()),
        ],
    ]


def drop_unfinished(db: sqlite3.Connection) -> None:
    """For when nothing can be importing."""
    _drop(db, [each for (each,) in db.execute("SELECT id FROM imports WHERE NOT is_whole")])


def sources(db: sqlite3.Connection) -> list[ResultSource]:
    query = """
        SELECT source, count(DISTINCT number), max(made) FROM imports JOIN brought ON import = id
        WHERE is_whole GROUP BY source ORDER BY max(made) DESC
    """
    return [ResultSource(*row) for row in db.execute(query)]


def take_out(db: sqlite3.Connection, source: str) -> int:
    """Returns how many results had come from there."""
    rows = db.execute("SELECT id, source FROM imports WHERE is_whole").fetchall()
    imports = [each for each, name in rows if is_same_person(name, source)]
    query = "SELECT number FROM brought WHERE import = ?"
    numbers = {row for each in imports for row in db.execute(query, (each,))}
    with transaction(db):
        db.executemany("REPLACE INTO taken_out VALUES (?)", numbers)
        _drop(db, imports)
    return len(numbers)


def brought(db: sqlite3.Connection) -> Iterator[tuple[int, SharedResult]]:
    """Every revision from every source, with its row."""
    for row, text in db.execute("SELECT rowid, CAST(result AS BLOB) FROM brought").fetchall():
        with suppress(ValueError):  # A damaged row is left as it is.
            yield row, load_shared(text)


def forget(db: sqlite3.Connection, renaming: Renaming) -> None:
    """It keeps a keyed digest of each name, so as to take it out of what comes later too."""
    secret = _secret(db)
    digests = {_digest(secret, each) for each in renaming.old}
    db.executemany("REPLACE INTO forgotten VALUES (?, ?)", [(e, renaming.new) for e in digests])

    def new_name(name: str) -> str:
        return renaming.new if _digest(secret, name) in digests else name

    for row, result in brought(db):
        if (renamed := shared.renamed(result, new_name)) != result:
            text = dump_shared(_without_names(result, renamed))
            db.execute("UPDATE brought SET result = ? WHERE rowid = ?", (text, row))
    for each, source in db.execute("SELECT id, source FROM imports").fetchall():
        db.execute("UPDATE imports SET source = ? WHERE id = ?", (new_name(source), each))


def _without_names(result: SharedResult, renamed: SharedResult) -> SharedResult:
    """If it travels on from here, it gives way to the one that has all its names."""
    return result if renamed == result else replace(renamed, revision=max(result.revision - 1, 0))


def _drop(db: sqlite3.Connection, imports: Iterable[int]) -> None:
    for each in imports:
        db.execute("DELETE FROM brought WHERE import = ?", (each,))
        db.execute("DELETE FROM imports WHERE id = ?", (each,))


def _secret(db: sqlite3.Connection) -> bytes:
    secret: bytes = db.execute("SELECT secret FROM server").fetchone()[0]
    return secret


def _digest(secret: bytes, name: str) -> bytes:
    return hmac.digest(secret, f"forgotten {person_of(name)}".encode(), "sha256")
