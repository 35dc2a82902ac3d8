"""The statements that store a change."""

from truco_protocol.actions import team_of
from truco_protocol.names import look_of
from truco_protocol.tables import PastMatch
from truco_protocol.wire import adapter, encode
from truco_server.records.header import format_header
from truco_server.records.lines import Entry, format_entry
from truco_server.rules import Match
from truco_server.storage.journal import Write
from truco_server.table.room import Room, Sitting


def room_changed(before: Room, after: Room, awake: bool) -> list[Write]:
    """An `awake` table is loaded at start-up; any other, when one of its people returns."""
    table = after.table
    had, has = before.people.keys(), after.people.keys()
    writes: list[Write] = [("DELETE FROM places WHERE player = ?", (gone,)) for gone in had - has]
    writes += [("REPLACE INTO places VALUES (?, ?)", (new, table)) for new in has - had]
    if has:
        row = table, encode(after).decode(), awake
        writes.append(("REPLACE INTO tables VALUES (?, ?, ?)", row))
    else:
        writes.append(("DELETE FROM tables WHERE id = ?", (table,)))
    if after.match and (before.match, before.sittings) != (after.match, after.sittings):
        sittings = adapter(tuple[Sitting, ...]).dump_json(after.sittings).decode()
        writes.append(("UPDATE matches SET sittings = ? WHERE id = ?", (sittings, after.match)))
    return writes


def set_awake(table: str, awake: bool) -> Write:
    return "UPDATE tables SET awake = ? WHERE id = ?", (awake, table)


def match_started(number: int, match: Match) -> Write:
    header = "\n".join(format_header(match))
    return "INSERT INTO matches VALUES (?, ?, '[]', NULL)", (number, header)


def step(room: Room, version: int, entry: Entry) -> Write:
    return "REPLACE INTO steps VALUES (?, ?, ?)", (room.match, version, format_entry(entry))


def match_ended(room: Room, result: PastMatch) -> list[Write]:
    writes: list[Write] = [
        ("UPDATE matches SET result = ? WHERE id = ?", (encode(result).decode(), result.match))
    ]
    for seat, occupant in enumerate(room.seats):
        if occupant and occupant.player:
            upsert = (
                "INSERT INTO standings VALUES (?, ?, 1, ?) ON CONFLICT (look) DO UPDATE"
                " SET name = excluded.name, played = played + 1, won = won + excluded.won"
            )
            won = team_of(seat) == result.winner
            writes.append((upsert, (look_of(occupant.name), occupant.name, won)))
    return writes
