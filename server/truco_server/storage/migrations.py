"""Each step takes the database from one version to the next. A released step never changes.

They read rows as plain JSON, so that a later change to the model can't change what they do.
"""

import json
import secrets
import sqlite3
from contextlib import suppress

from truco_protocol.names import look_of

_TABLES = """
CREATE TABLE server (id TEXT NOT NULL, secret BLOB NOT NULL);
CREATE TABLE tables (id TEXT PRIMARY KEY, room TEXT NOT NULL, awake INTEGER NOT NULL);
CREATE INDEX awake_tables ON tables (id) WHERE awake;
CREATE TABLE places (player TEXT PRIMARY KEY, table_id TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, header TEXT NOT NULL, sittings TEXT NOT NULL, result TEXT
);
CREATE TABLE steps (
    match INTEGER, version INTEGER, line TEXT NOT NULL, PRIMARY KEY (match, version)
) WITHOUT ROWID;
CREATE TABLE receipts (
    player TEXT, id TEXT, digest BLOB NOT NULL, reply BLOB NOT NULL, PRIMARY KEY (player, id)
) WITHOUT ROWID;
CREATE TABLE standings (
    look TEXT PRIMARY KEY, name TEXT NOT NULL, played INTEGER NOT NULL, won INTEGER NOT NULL
) WITHOUT ROWID;
"""


def _create(db: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";"):
        db.execute(statement)
    db.execute("INSERT INTO server VALUES (?, ?)", (secrets.token_hex(8), secrets.token_bytes()))


def _complete_the_journal(db: sqlite3.Connection) -> None:
    """A concession becomes a step of its match, and a result counts for those who left early."""
    query = (
        "SELECT id, CAST(sittings AS BLOB), CAST(result AS BLOB) FROM matches WHERE result NOTNULL"
    )
    for match, sittings_json, result_json in db.execute(query).fetchall():
        with suppress(ValueError, TypeError, LookupError):  # A damaged row stays as it is.
            sittings, result = json.loads(sittings_json), json.loads(result_json)
            last = {each["seat"]: each for each in sittings}
            stayed = [each for each in last.values() if each["player"]]
            if result["conceded"]:
                # Only the team was stored, so the line goes to the first of its people.
                losers = [each["seat"] for each in stayed if each["seat"] % 2 != result["winner"]]
                db.execute(
                    "INSERT INTO steps SELECT match, max(version) + 1, ? FROM steps"
                    " WHERE match = ? GROUP BY match",
                    (f"{min(losers, default=1 - result['winner'])} concede", match),
                )
            people = {look_of(each["name"]): each for each in sittings if each["player"]}
            for look in people.keys() - {look_of(each["name"]) for each in stayed}:
                db.execute(
                    "INSERT INTO standings VALUES (?, ?, 1, ?) ON CONFLICT (look) DO UPDATE"
                    " SET played = played + 1, won = won + excluded.won",
                    (look, people[look]["name"], people[look]["seat"] % 2 == result["winner"]),
                )


def _remember_lost_places(db: sqlite3.Connection) -> None:
    db.execute(
        "CREATE TABLE lost_places"
        " (player TEXT PRIMARY KEY, table_id TEXT NOT NULL, cause TEXT NOT NULL) WITHOUT ROWID"
    )


def _remember_reveals(db: sqlite3.Connection) -> None:
    db.execute(
        "CREATE TABLE reveals (match INTEGER, player TEXT, PRIMARY KEY (match, player))"
        " WITHOUT ROWID"
    )


MIGRATIONS = (_create, _complete_the_journal, _remember_lost_places, _remember_reveals)
