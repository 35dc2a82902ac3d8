"""The statements that store a change."""

from collections.abc import Iterator

from truco_protocol.actions import team_of
from truco_protocol.names import look_of
from truco_server.model.change import Change
from truco_server.model.result import Result
from truco_server.model.room import Room
from truco_server.model.sittings import people_of
from truco_server.records.header import format_header
from truco_server.records.lines import format_entry
from truco_server.storage.formats import dump_result, dump_room, dump_sittings
from truco_server.storage.journal import Write


def of_change(before: Room, change: Change, sender: str | None) -> Iterator[Write]:
    room, game = change.room, change.game
    if room.match not in (None, before.match):
        header = "\n".join(format_header(game.match))
        yield "INSERT INTO matches VALUES (?, ?, '[]', NULL)", (room.match, header)
    if change.entry:
        line = format_entry(change.entry)
        yield "REPLACE INTO steps VALUES (?, ?, ?)", (room.match, game.version, line)
    if change.result:
        yield from _match_ended(room, change.result)
    if room is not before:
        yield from _room_changed(before, room, awake=room.phase(game) != "finished")
        for gone in before.people.keys() - room.people.keys() - {sender}:
            yield "REPLACE INTO lost_places VALUES (?, ?, ?)", (gone, room.table, change.why_out())


def set_awake(table: str, awake: bool) -> Write:
    """An awake table is loaded at start-up; any other, when one of its people returns."""
    return "UPDATE tables SET awake = ? WHERE id = ?", (awake, table)


def agree_to_reveal(match: int, player: str) -> Write:
    return "REPLACE INTO reveals VALUES (?, ?)", (match, player)


def _room_changed(before: Room, after: Room, awake: bool) -> Iterator[Write]:
    had, has = before.people.keys(), after.people.keys()
    for gone in had - has:
        yield "DELETE FROM places WHERE player = ?", (gone,)
    for new in has - had:
        yield "REPLACE INTO places VALUES (?, ?)", (new, after.table)
        yield "DELETE FROM lost_places WHERE player = ?", (new,)
    if has:
        yield "REPLACE INTO tables VALUES (?, ?, ?)", (after.table, dump_room(after), awake)
    else:
        yield "DELETE FROM tables WHERE id = ?", (after.table,)
    if after.match and (before.match, before.sittings) != (after.match, after.sittings):
        sittings = dump_sittings(after.sittings)
        yield "UPDATE matches SET sittings = ? WHERE id = ?", (sittings, after.match)


def _match_ended(room: Room, result: Result) -> Iterator[Write]:
    yield "UPDATE matches SET result = ? WHERE id = ?", (dump_result(result), room.match)
    upsert = (
        "INSERT INTO standings VALUES (?, ?, 1, ?) ON CONFLICT (look) DO UPDATE"
        " SET name = excluded.name, played = played + 1, won = won + excluded.won"
    )
    for person in people_of(room.sittings):
        yield upsert, (look_of(person.name), person.name, team_of(person.seat) == result.winner)
