"""Each step takes the database from one version to the next. What a released step leaves
for the latest version never changes.

They read rows as plain JSON, so that a later change to the model can't change what they do.
"""

import json
import re
import secrets
import sqlite3
import time
import unicodedata
from contextlib import suppress
from typing import Any

_DAMAGE = ValueError, TypeError, LookupError, AttributeError  # A damaged row stays as it is.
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
    """A concession becomes a step of its match."""
    query = (
        "SELECT id, CAST(sittings AS BLOB), CAST(result AS BLOB) FROM matches WHERE result NOTNULL"
    )
    for match, sittings_json, result_json in db.execute(query).fetchall():
        with suppress(*_DAMAGE):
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


def _make_private(db: sqlite3.Connection) -> None:
    """Matches under a PIN become private, and a seat's past goes by device rather than by name."""
    db.execute("DROP TABLE standings")  # Each asker has his own, added up from the matches.
    db.execute("ALTER TABLE matches ADD COLUMN locked_table TEXT")
    db.execute(
        "CREATE TABLE admissions (table_id TEXT, player TEXT, last_match INTEGER,"
        " PRIMARY KEY (table_id, player)) WITHOUT ROWID"
    )
    moved = {row[0] for row in db.execute("SELECT player FROM lost_places WHERE cause = 'moved'")}
    revealed = {row[0] for row in db.execute("SELECT match FROM reveals")}
    for match, text in db.execute("SELECT id, CAST(sittings AS BLOB) FROM matches").fetchall():
        with suppress(*_DAMAGE):
            seats = re.findall(rb'"seat": ?(\d)', text)
            if match not in revealed and len(seats) == len(set(seats)):
                continue  # As in most matches, no seat changed hands.
            sittings = json.loads(text)
            _keep_revealed(db, match, sittings)
            if _link_devices(sittings, moved):
                query = "UPDATE matches SET sittings = ? WHERE id = ?"
                db.execute(query, (json.dumps(sittings), match))
    for table, text in db.execute("SELECT id, CAST(room AS BLOB) FROM tables").fetchall():
        with suppress(*_DAMAGE):
            room = json.loads(text)
            if _link_devices(room["sittings"], moved):
                db.execute("UPDATE tables SET room = ? WHERE id = ?", (json.dumps(room), table))
            if room["pin"]:
                _lock_matches(db, table, room)


def _keep_revealed(db: sqlite3.Connection, match: int, sittings: list[Any]) -> None:
    """Version 4 took one device's word for all that had its name."""
    agreed = {row[0] for row in db.execute("SELECT player FROM reveals WHERE match = ?", (match,))}
    people = [each for each in sittings if each["player"]]
    names = {each["name"].casefold() for each in people if each["player"] in agreed}
    if all(each["name"].casefold() in names for each in people):
        rows = [(match, each["player"]) for each in people]
        db.executemany("REPLACE INTO reveals VALUES (?, ?)", rows)


def _link_devices(sittings: list[Any], moved: set[str]) -> bool:
    """Where a device is known to have handed its seat on. False if none did."""
    last: dict[int, Any] = {}
    for each in sittings:
        before, last[each["seat"]] = last.get(each["seat"]), each
        if (
            before
            and each["player"]
            and before["player"] in moved
            and before["name"] == each["name"]
        ):
            each["moved_from"] = before["player"]
    return any("moved_from" in each for each in sittings)


def _lock_matches(db: sqlite3.Connection, table: str, room: Any) -> None:
    """No match named its table, but each begins at the version where the one before it ended."""
    present = {each["player"] for each in (*room["seats"], *room["watchers"]) if each} - {None}
    db.executemany("INSERT INTO admissions VALUES (?, ?, NULL)", [(table, p) for p in present])
    lock = "UPDATE matches SET locked_table = ? WHERE id = ?"
    db.execute(lock, (table, room["match"]))
    match, version = room["match"] or 2**62, room["version"]
    devices = present | {each["player"] for each in room["sittings"] if each["player"]}
    earlier = (
        "SELECT id, sittings, (SELECT min(version) - 1 FROM steps WHERE match = matches.id)"
        " FROM matches WHERE id < ?"
        " AND (SELECT max(version) FROM steps WHERE match = matches.id) = ?"
        " AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(sittings, value))"
        " ORDER BY id DESC LIMIT 1"
    )
    while version and (
        row := db.execute(earlier, (match, version, json.dumps([*devices]))).fetchone()
    ):
        match, sittings, version = row
        db.execute(lock, (table, match))
        devices |= {each["player"] for each in json.loads(sittings) if each["player"]}


def _drop_repeated_fields(db: sqlite3.Connection) -> None:
    """A result of version 1 also had what its match's header and sittings say."""
    db.execute(
        "UPDATE matches"
        " SET result = json_remove(result, '$.match', '$.names', '$.target', '$.flor')"
        " WHERE json_valid(result) AND instr(result, '\"names\"')"
    )


def _keep_team_talk(db: sqlite3.Connection) -> None:
    db.execute(
        "CREATE TABLE talk"
        " (match INTEGER, version INTEGER, seats TEXT NOT NULL, said TEXT NOT NULL)"
    )
    db.execute("CREATE INDEX talk_by_match ON talk (match)")


def _remember_people(db: sqlite3.Connection) -> None:
    """A trigger notes each change to a finished match, so that readers need look only at those."""
    for statement in (
        "CREATE TABLE merges (name TEXT NOT NULL, into_name TEXT NOT NULL)",
        "CREATE TABLE forgettings (id INTEGER PRIMARY KEY, is_wiped INTEGER NOT NULL)",
        "CREATE TABLE changed_results (id INTEGER PRIMARY KEY, match INTEGER NOT NULL)",
        "CREATE TRIGGER note_changed_result AFTER UPDATE ON matches"
        " WHEN coalesce(new.result, old.result) NOTNULL"
        " BEGIN INSERT INTO changed_results (match) VALUES (new.id); END",
        "CREATE INDEX admissions_by_player ON admissions (player)",
    ):
        db.execute(statement)


def _keep_tournaments(db: sqlite3.Connection) -> None:
    db.execute(
        "CREATE TABLE tournaments (id TEXT PRIMARY KEY, state TEXT NOT NULL,"
        " is_awake INTEGER NOT NULL, is_locked INTEGER NOT NULL, summary TEXT)"
    )


def _name_who_earned_a_tally(db: sqlite3.Connection) -> None:
    """A room had only the look of those names, in which Iara and Lara were one."""
    for table, text in db.execute("SELECT id, CAST(room AS BLOB) FROM tables").fetchall():
        with suppress(*_DAMAGE):
            room = json.loads(text)
            known = (*room["watchers"], *room["seats"], *room["sittings"])
            names = {_look(each["name"]): each["name"] for each in known if each}
            room["tallied"] = [[names.get(_look(e), e) for e in team] for team in room["tallied"]]
            db.execute("UPDATE tables SET room = ? WHERE id = ?", (json.dumps(room), table))


def _look(name: str) -> str:
    """Equal for a name and for the look of it that versions up to 9 stored."""
    capitals = str.maketrans("ΗΜΝΥΖ", "HMNYZ")
    twins = str.maketrans(
        "авекмнорстухіјѕԁԛԝһӏαβεικνορτυχɑɡıi1|0", "abekmhopctyxljsdqwhlabelkvoptuxagllllo"
    )
    letters = unicodedata.normalize("NFKD", name).translate(capitals).casefold().translate(twins)
    return "".join(each for each in letters if unicodedata.category(each)[0] in "LNPS")


def _await_confirmations(db: sqlite3.Connection) -> None:
    """A tournament's sheet counts once it is confirmed, and a tournament may be put away."""
    db.execute(
        "CREATE TABLE put_away_entrants (player TEXT PRIMARY KEY, tournament TEXT NOT NULL)"
        " WITHOUT ROWID"
    )
    for (text,) in db.execute(
        "SELECT CAST(state AS BLOB) FROM tournaments WHERE is_awake"
    ).fetchall():
        with suppress(*_DAMAGE):
            sheets = (each for each in json.loads(text)["tables"] if each["real_cards"])
            db.executemany(
                "UPDATE matches SET result = json_set(result, '$.unconfirmed', json('true'))"
                " WHERE id = ? AND json_valid(result)",
                [(match,) for table in sheets for match in table["matches"]],
            )


def _date_receipts(db: sqlite3.Connection) -> None:
    """Those that are there count as made now, so a command that crosses the upgrade is safe."""
    db.execute(f"ALTER TABLE receipts ADD COLUMN made INTEGER NOT NULL DEFAULT {int(time.time())}")


def _give_members_ids(db: sqlite3.Connection) -> None:
    """A room had one list of all who had no seat, with their claims and offers as notes."""
    for table, text in db.execute("SELECT id, CAST(room AS BLOB) FROM tables").fetchall():
        with suppress(*_DAMAGE):
            room = _with_member_ids(json.loads(text))
            db.execute("UPDATE tables SET room = ? WHERE id = ?", (json.dumps(room), table))
    for each in "places", "lost_places", "admissions":
        db.execute(f"DELETE FROM {each} WHERE player LIKE 'no device %'")


def _with_member_ids(room: Any) -> Any:
    seats, unseated = room["seats"], room.get("watchers", [])
    everyone = [each for each in (*seats, *unseated) if each]
    for number, each in enumerate(everyone, 1):
        each["id"] = number
    id_of = {each["player"]: each["id"] for each in everyone if each.get("player")}
    for each in room.get("sittings", ()):
        if (each["player"] or "").startswith("no device "):
            each["player"] = f"no device {id_of.get(each['player'], 0)}"
    seated = {each["name"]: each["id"] for each in seats if each}
    handovers = [
        {"giver": id_of[e["player"]], "taker": None, "awaits": "taker"}
        | {"code": e["code"], "expires": e["expires"]}
        for e in room.pop("codes", ())
        if e["player"] in id_of
    ]
    places: dict[str, list[Any]] = {"line": [], "watchers": [], "screens": []}
    for each in unseated:
        place = "line" if each.get("waiting") else "screens" if each.get("is_screen") else ""
        places[place or "watchers"].append(_member(each))
        if giver := seated.get(each.get("wants")):
            handovers.append({"giver": giver, "taker": each["id"], "awaits": "giver"})
        if giver := id_of.get(each.get("offered_by")):
            awaits = "deal" if each.get("accepted") else "taker"
            handovers.append({"giver": giver, "taker": each["id"], "awaits": awaits})
    if booking := room.get("booking"):
        booking["owner"] = {"id": 0, "name": booking.pop("organiser"), "player": room["owner"]}
        booking["seats"] = [_member(each | {"id": 0}) for each in booking["seats"]]
    for outsiders in "barred", "ousted":
        people = map(_member, room.get(outsiders, ()))
        room[outsiders] = [{"name": each["name"], "player": each["player"]} for each in people]
    teams = 3 if len(seats) == 3 else 2
    room.setdefault("tallied", [[e["name"] for e in seats[n::teams] if e] for n in range(teams)])
    losers = [
        (each.get("since", 0) if each else -1, seat)
        for seat, each in enumerate(seats)
        if seat % teams == room.get("losers")
        and not (each and each.get("since") == room["started"] and not each.get("came_mid_match"))
    ]
    return room | {
        **places,
        "seats": [each and _member(each) for each in seats],
        "last_id": len(everyone),
        "owner": 0 if booking else id_of[room["owner"]],
        "handovers": handovers,
        "losers": [seat for _, seat in sorted(losers)],
    }


def _member(occupant: Any) -> Any:
    player, level = occupant.get("player"), occupant.get("bot")
    return {
        "id": occupant.get("id"),
        "name": occupant["name"],
        "player": player if occupant.get("has_device", True) else None,
        "stand_in" if player else "bot": level,
        "since": occupant.get("since", 0),
        "knows_pin": occupant.get("vetted", True),
        "missed": occupant.get("missed"),
    }


def _let_results_travel(db: sqlite3.Connection) -> None:
    """A revision is a time in milliseconds, so that it rises even after a backup is restored."""
    revised = "max(old.revision + 1, CAST((julianday() - 2440587.5) * 86400000 AS INTEGER))"
    for statement in (
        "ALTER TABLE matches ADD COLUMN result_id TEXT",
        "ALTER TABLE matches ADD COLUMN continues TEXT",
        "ALTER TABLE matches ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX continuations ON matches (continues) WHERE continues NOTNULL",
        "DROP TRIGGER note_changed_result",
        "CREATE TRIGGER note_changed_result AFTER UPDATE ON matches"
        " WHEN coalesce(new.result, old.result) NOTNULL BEGIN"
        " INSERT INTO changed_results (match) VALUES (new.id);"
        f" UPDATE matches SET revision = {revised} WHERE id = new.id; END",
        "ALTER TABLE tournaments ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
        "CREATE TRIGGER note_changed_title AFTER UPDATE OF summary ON tournaments"
        " WHEN new.summary IS NOT old.summary BEGIN"
        f" UPDATE tournaments SET revision = {revised} WHERE id = new.id; END",
        "CREATE TABLE imports (id INTEGER PRIMARY KEY, source TEXT NOT NULL,"
        " made INTEGER NOT NULL, is_whole INTEGER NOT NULL)",
        "CREATE TABLE brought (number INTEGER NOT NULL, import INTEGER NOT NULL,"
        " revision INTEGER NOT NULL, kind TEXT NOT NULL, is_private INTEGER NOT NULL,"
        " match_key TEXT NOT NULL, continues TEXT, result TEXT NOT NULL)",
        "CREATE INDEX brought_by_key ON brought (match_key)",
        "CREATE INDEX brought_by_number ON brought (number, revision, import, is_private)",
        "CREATE INDEX brought_by_import ON brought (import)",
        "CREATE INDEX brought_titles ON brought (kind) WHERE kind = 'title'",
        "CREATE INDEX brought_continuations ON brought (continues) WHERE continues NOTNULL",
        "CREATE VIEW travelled AS SELECT * FROM brought AS this"
        " WHERE +import IN (SELECT id FROM imports WHERE is_whole) AND NOT EXISTS ("
        "  SELECT 1 FROM brought AS later WHERE later.number = this.number"
        "  AND (later.revision, later.import) > (this.revision, this.import)"
        "  AND +later.import IN (SELECT id FROM imports WHERE is_whole))",
        "CREATE TABLE taken_out (number INTEGER PRIMARY KEY)",
        "CREATE TABLE forgotten (digest BLOB PRIMARY KEY, mark TEXT NOT NULL) WITHOUT ROWID",
        "CREATE TABLE vouched (player TEXT, number INTEGER, PRIMARY KEY (player, number))"
        " WITHOUT ROWID",
        "CREATE TABLE vouch_answers (player TEXT, about TEXT, PRIMARY KEY (player, about))"
        " WITHOUT ROWID",
    ):
        db.execute(statement)


MIGRATIONS = (
    _create,
    _complete_the_journal,
    _remember_lost_places,
    _remember_reveals,
    _make_private,
    _drop_repeated_fields,
    _keep_team_talk,
    _remember_people,
    _keep_tournaments,
    _name_who_earned_a_tally,
    _await_confirmations,
    _date_receipts,
    _give_members_ids,
    _let_results_travel,
)
