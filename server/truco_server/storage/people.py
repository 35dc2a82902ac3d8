"""Mending who is who: merging two names, undoing that, correcting one, and forgetting one.

Each is one transaction, and raises Failure without changing anything.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress

from truco_protocol.names import is_forgotten, is_name, is_same_person, person_of, tidied
from truco_server.model.renaming import Renaming, names_in
from truco_server.model.results import shared
from truco_server.model.results.merges import Merge, Merges
from truco_server.model.results.sittings import Sittings
from truco_server.model.seats.room import Room
from truco_server.model.tournament import Tournament
from truco_server.runtime.failure import Exit, Failure
from truco_server.storage import formats, imports, writes
from truco_server.storage.files import transaction


def read_merges(db: sqlite3.Connection) -> Merges:
    return Merges([Merge(*row) for row in db.execute("SELECT * FROM merges ORDER BY rowid")])


def merge(db: sqlite3.Connection, name: str, into: str) -> None:
    if not is_name(into) or is_forgotten(into):
        raise refusal("bad_name", into)
    # Read first: a running server's moves wait for as long as the transaction lasts.
    companies = {
        frozenset((each.seat, each.name) for each in sittings if each.player)
        for _, sittings in _sittings(db)
    }
    companies |= {
        frozenset((each.seat, each.name) for each in result.match.sitters if not each.bot)
        for _, result in imports.brought(db)
        if result.match
    }
    with transaction(db):
        merges = read_merges(db)
        known = {person_of(each) for company in companies for _, each in company}
        if is_forgotten(name) or person_of(name) not in known | {
            person_of(m.into) for m in merges.all
        }:
            raise refusal("unknown", name)
        if person_of(name) == person_of(into):
            raise refusal("same", name)
        if name in merges:
            raise refusal("already_merged", name, merges.final_name(name))
        if merges.leads_to(into, name):
            raise refusal("circle", name, into)
        both = {merges.person_of(name), merges.person_of(into)}
        spellings = {each for company in companies for _, each in company}
        theirs = {each for each in spellings if merges.person_of(each) in both}
        for company in companies:
            sat = [(seat, merges.person_of(each)) for seat, each in company if each in theirs]
            if len({person for _, person in sat}) > 1:
                raise refusal("sat_together", name, into)
        db.execute("INSERT INTO merges VALUES (?, ?)", (name, into))


def split(db: sqlite3.Connection, name: str) -> Merge:
    with transaction(db):
        for each in read_merges(db).all:
            if person_of(each.name) == person_of(name):
                db.execute("DELETE FROM merges WHERE name = ?", (each.name,))
                return each
        raise refusal("not_merged", name)


def correct(db: sqlite3.Connection, number: int, name: str, right: str) -> None:
    """In that match alone. Its cards stay with the device that held them."""
    if not is_name(right) or is_forgotten(right):
        raise refusal("bad_name", right)
    with transaction(db):
        query = "SELECT sittings FROM matches WHERE id = ? AND result NOTNULL"
        if (row := db.execute(query, (number,)).fetchone()) is None:
            raise refusal("no_such_match", str(number))
        sittings = formats.load_sittings(row[0])
        people = [each.name for each in sittings if each.player and not is_forgotten(each.name)]
        wrong = {name} & {*people} or {each for each in people if is_same_person(each, name)}
        if not wrong:
            raise refusal("did_not_sit", name, str(number))
        merges = read_merges(db)
        if merges.person_of(right) in (merges.person_of(e) for e in people if e not in wrong):
            raise refusal("sat_there_too", right)
        _rename_in_match(db, number, sittings, Renaming(frozenset(wrong), right))


def spellings_of(db: sqlite3.Connection, name: str) -> frozenset[str]:
    """All that are stored, with those of the names that were merged into it."""
    merges = read_merges(db)
    stored = {each.name for _, sittings in _sittings(db) for each in sittings if each.player}
    stored |= {each for room in _rooms(db) for each in names_in(room)}
    entrants = (e for t in _tournaments(db) for e in (t.organiser, *t.entrants(), *t.spares))
    stored |= {each.name for each in entrants if not each.bot}
    stored |= {each for pair in merges.all for each in pair}
    stored |= {name for _, each in imports.brought(db) for name in shared.names_in(each)}
    return frozenset(
        each for each in stored if merges.leads_to(each, name) and not is_forgotten(each)
    )


def is_half_forgotten(db: sqlite3.Connection) -> bool:
    """Whether a name has been taken out, but the file has yet to be rewritten."""
    return bool(db.execute("SELECT 1 FROM forgettings WHERE NOT is_wiped").fetchone())


def forget(db: sqlite3.Connection, name: str) -> Renaming:
    """A mark takes the place of each of its spellings, so that his matches stay whole."""
    with transaction(db):
        if not (his := spellings_of(db, name)):
            return Renaming(his, "")
        matches, rooms = list(_sittings(db)), list(_rooms(db))
        mark = db.execute("INSERT INTO forgettings (is_wiped) VALUES (0)").lastrowid
        renaming = Renaming(his, f"?{mark}")
        for number, sittings in matches:
            if any(each.name in his for each in sittings):
                _rename_in_match(db, number, sittings, renaming)
        for room in rooms:
            if (renamed := renaming.of_room(room)) != room:
                values = formats.dump_room(renamed), room.table
                db.execute("UPDATE tables SET room = ? WHERE id = ?", values)
        for tournament in list(_tournaments(db)):
            db.execute(*writes.of_renamed_tournament(renaming.of_tournament(tournament)))
        imports.forget(db, renaming)
        db.executemany("DELETE FROM merges WHERE name = ?", [(each,) for each in his])
    return renaming


def _rename_in_match(
    db: sqlite3.Connection, number: int, sittings: Sittings, renaming: Renaming
) -> None:
    (result,) = db.execute("SELECT result FROM matches WHERE id = ?", (number,)).fetchone()
    values = (
        formats.dump_sittings(renaming.of_sittings(sittings)),
        result and formats.dump_result(renaming.of_result(formats.load_result(result))),
        number,
    )
    db.execute("UPDATE matches SET sittings = ?, result = ? WHERE id = ?", values)


def _sittings(db: sqlite3.Connection) -> Iterator[tuple[int, Sittings]]:
    for number, text in db.execute("SELECT id, CAST(sittings AS BLOB) FROM matches").fetchall():
        with suppress(ValueError):  # A damaged row is left as it is.
            yield number, formats.load_sittings(text)


def _rooms(db: sqlite3.Connection) -> Iterator[Room]:
    for (text,) in db.execute("SELECT CAST(room AS BLOB) FROM tables").fetchall():
        with suppress(ValueError):
            yield formats.load_room(text)


def _tournaments(db: sqlite3.Connection) -> Iterator[Tournament]:
    for (text,) in db.execute("SELECT CAST(state AS BLOB) FROM tournaments").fetchall():
        with suppress(ValueError):
            yield formats.load_tournament(text)


def refusal(why: str, name: str, other: str = "") -> Failure:
    return Failure(Exit.FAILED, f"people_error.{why}", name=tidied(name), other=tidied(other))
