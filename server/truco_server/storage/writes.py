"""The statements that store a change."""

import json
from collections.abc import Iterable, Iterator

from truco_protocol.tournaments import PastTournament
from truco_protocol.wire import encode
from truco_server.model.change import Change
from truco_server.model.results.heard import Heard
from truco_server.model.seats import ousted
from truco_server.model.seats.room import Room
from truco_server.model.tournament import Tournament
from truco_server.records.lines import format_entry
from truco_server.storage.formats import dump_result, dump_room, dump_sittings, dump_tournament
from truco_server.storage.journal import Write


def of_change(before: Room, change: Change, sender: str | None) -> Iterator[Write]:
    room, game = change.room, change.game
    if room.match not in (None, before.match):
        header = "\n".join(game.header())
        yield (
            "INSERT INTO matches (id, header, sittings, result_id, continues)"
            " VALUES (?, ?, '[]', ?, ?)",
            (room.match, header, room.result_id, room.continues or None),
        )
    if change.entry:
        line = format_entry(change.entry)
        yield "REPLACE INTO steps VALUES (?, ?, ?)", (room.match, game.version, line)
    if change.result:
        yield "UPDATE matches SET result = ? WHERE id = ?", (dump_result(change.result), room.match)
    if change.undoes_result:
        yield "UPDATE matches SET result = NULL WHERE id = ?", (room.match,)
    if room is not before:
        yield from _room_changed(before, room, awake=room.phase(game) != "finished")
        yield from _privacy_changed(before, change)
        for gone in before.people.keys() - room.people.keys() - {sender}:
            yield "REPLACE INTO lost_places VALUES (?, ?, ?)", (gone, room.table, change.why_out())
        for player in ousted.newly_lost_to_namesakes(before, room):
            yield (
                "REPLACE INTO lost_places SELECT ?, ?, 'namesake'"
                " WHERE NOT EXISTS (SELECT 1 FROM places WHERE player = ?)",
                (player, room.table, player),
            )


def of_talk(match: int | None, talk: Iterable[Heard]) -> Iterator[Write]:
    for version, seats, said in talk:
        values = match, version, json.dumps(seats), encode(said).decode()
        yield "INSERT INTO talk VALUES (?, ?, ?, ?)", values


def of_tournament(tournament: Tournament) -> Write:
    """One that has ended is loaded only when someone asks for it. Lists read its summary."""
    is_awake = bool(tournament.closing) or not tournament.is_over
    state, summary = dump_tournament(tournament), _summary(tournament)
    values = tournament.id, state, is_awake, bool(tournament.pin), summary
    return (
        "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT (id)"
        " DO UPDATE SET state = excluded.state, is_awake = excluded.is_awake,"
        " is_locked = excluded.is_locked, summary = excluded.summary",
        values,
    )


def of_renamed_tournament(tournament: Tournament) -> Write:
    values = dump_tournament(tournament), _summary(tournament), tournament.id
    return "UPDATE tournaments SET state = ?, summary = ? WHERE id = ?", values


def _summary(tournament: Tournament) -> str | None:
    if tournament.cancelled or not tournament.ended:
        return None
    champions = tuple(tournament.champions)
    return encode(
        PastTournament(tournament.id, tournament.ended, tournament.format, champions)
    ).decode()


def of_overturned(before: Tournament, after: Tournament) -> Iterator[Write]:
    """A match counts for nobody for as long as its fixture is given to the side that lost it."""
    was_overturned = before.deciders
    for match, is_overturned in after.deciders.items():
        if is_overturned != was_overturned.get(match, False):
            yield (
                "UPDATE matches SET result = json_set(result, '$.annulled', json(?)) WHERE id = ?",
                (json.dumps(is_overturned), match),
            )


def of_settled_sheets(before: Tournament, after: Tournament, now: int) -> Iterator[Write]:
    """A sheet enters the history when its table closes, and counts if it has been confirmed."""
    for closing in set(after.closing) - set(before.closing):
        for match in closing.matches:
            yield (
                "UPDATE matches SET result = json_set(result, '$.unconfirmed', json('false'),"
                " '$.annulled', json(?), '$.ended', ?)"
                " WHERE id = ? AND json_extract(result, '$.unconfirmed')",
                (json.dumps(after.deciders.get(match, True)), now, match),
            )


def of_putting_away(tournament: Tournament) -> Iterator[Write]:
    """It is loaded again when someone asks for it, or when one of its people returns."""
    yield "UPDATE tournaments SET is_awake = 0 WHERE id = ?", (tournament.id,)
    for player in tournament.devices:
        yield "REPLACE INTO put_away_entrants VALUES (?, ?)", (player, tournament.id)


def of_waking(tournament: Tournament) -> Iterator[Write]:
    yield "UPDATE tournaments SET is_awake = 1 WHERE id = ?", (tournament.id,)
    for player in tournament.devices:
        yield (
            "DELETE FROM put_away_entrants WHERE player = ? AND tournament = ?",
            (player, tournament.id),
        )


def admit(pin_scope: str, player: str) -> Write:
    return "REPLACE INTO admissions VALUES (?, ?, NULL)", (pin_scope, player)


def set_awake(table: str, awake: bool) -> Write:
    """An awake table is loaded at start-up; any other, when one of its people returns."""
    return "UPDATE tables SET awake = ? WHERE id = ?", (awake, table)


def agree_to_reveal(match: int, player: str) -> Write:
    return "REPLACE INTO reveals VALUES (?, ?)", (match, player)


def vouch_for(player: str, numbers: Iterable[int]) -> Write:
    query = "INSERT OR IGNORE INTO vouched SELECT ?, value FROM json_each(?)"
    return query, (player, json.dumps([*numbers]))


def vouch_answered(player: str, about: str) -> Write:
    return "REPLACE INTO vouch_answers VALUES (?, ?)", (player, about)


def _room_changed(before: Room, after: Room, awake: bool) -> Iterator[Write]:
    had, has = before.people.keys(), after.people.keys()
    for gone in had - has:
        yield "DELETE FROM places WHERE player = ? AND table_id = ?", (gone, after.table)
    for new in has - had:
        yield "REPLACE INTO places VALUES (?, ?)", (new, after.table)
        yield "DELETE FROM lost_places WHERE player = ?", (new,)
    if has or after.is_kept:
        yield "REPLACE INTO tables VALUES (?, ?, ?)", (after.table, dump_room(after), awake)
    else:
        yield "DELETE FROM tables WHERE id = ?", (after.table,)
    if after.match and (before.match, before.sittings) != (after.match, after.sittings):
        sittings = dump_sittings(after.sittings)
        yield "UPDATE matches SET sittings = ? WHERE id = ?", (sittings, after.match)


def _privacy_changed(before: Room, change: Change) -> Iterator[Write]:
    """A match under a PIN is for the devices that have been admitted to its table.

    A new PIN, or being put out, ends an admission at the matches that have been played so far.
    """
    room, table = change.room, change.room.pin_scope
    is_new_pin = room.pin != before.pin
    is_in_play = room.phase(change.game) == "playing"
    if (
        room.pin
        and is_in_play
        and (is_new_pin or change.undoes_result or room.match != before.match)
    ):
        yield "UPDATE matches SET locked_table = ? WHERE id = ?", (table, room.match)
    end = (
        "UPDATE admissions SET last_match = (SELECT coalesce(max(id), 0) FROM matches)"
        " WHERE table_id = ? AND last_match ISNULL"
    )
    if is_new_pin:
        yield end, (table,)
    for person in set(room.barred) - set(before.barred):
        yield f"{end} AND player = ?", (table, person.player)
    if moved := change.moved:
        yield (
            "INSERT OR IGNORE INTO admissions SELECT table_id, ?, last_match FROM admissions"
            " WHERE player = ?",
            (moved.new, moved.old),
        )
    if room.pin:
        for player in room.people.keys() - (() if is_new_pin else before.people.keys()):
            yield admit(table, player)
