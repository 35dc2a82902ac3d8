"""Keeping the score for a real deck, and naming its players who have no device."""

from dataclasses import replace
from difflib import SequenceMatcher

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_protocol.names import person_of
from truco_server.model.change import Change
from truco_server.model.seats import finished_sheet, line, seating
from truco_server.model.seats.room import Occupant, Room
from truco_server.records.lines import SheetEntry
from truco_server.rules import RuleError
from truco_server.table.people.players import Player
from truco_server.table.state import TableState

CLOSE_SPELLING = 0.75  # One letter in four.


def mark(state: TableState, _player: Player, command: cmd.MarkPoints) -> Change:
    return _written(
        state, command, SheetEntry("mark", command.team, command.points, command.partner)
    )


def mark_hand(state: TableState, _player: Player, command: cmd.MarkHand) -> Change:
    return _written(state, command, SheetEntry("hand"))


def unmark(state: TableState, _player: Player, command: cmd.Unmark) -> Change:
    """The limit is on this alone, so that a sheet that reaches it can still be finished."""
    sheet = state.game.public_view().sheet
    taken_back = (state.game.version - state.room.version - len(sheet.marks if sheet else ())) // 2
    if taken_back >= (most := state.services.limits.unmarks):
        raise Refused("no_mark", f"A sheet takes back {most} marks at most.", "too_many_unmarks")
    return _written(state, command, SheetEntry("unmark"))


def _written(state: TableState, command: cmd.SheetCommand, entry: SheetEntry) -> Change:
    if command.seen > state.game.version:
        raise Refused("illegal", "`seen` is ahead of the table.", "table_moved")
    if command.seen < state.game.version:
        raise Refused("stale", "Someone has written on the sheet since.", "table_moved")
    if not (state.playing or (state.room.match and entry.kind == "unmark")):
        raise Refused("no_match", "No match is being played.")
    try:
        return state.with_step(state.room if state.playing else _as_it_ended(state), entry)
    except RuleError as error:
        if error.kind == "no_mark":
            raise Refused("no_mark", "There is no mark to take back.") from None
        if error.kind == "bad_mark":
            raise Refused("bad_request", "There is no such team or pair here.") from None
        raise Refused("bad_request", "The sheet is full.") from None


def _as_it_ended(state: TableState) -> Room:
    """Whoever has got up since the end is in the reopened match too, if need be with no device."""
    room = state.room
    for each in room.sittings:
        if each.player and room.seats[each.seat] is None:
            stays = seating.without_a_device(each.name, state.services.rng)
            room = seating.place(room, room.watcher_named(each.name) or stays, each.seat)
    for sitter in filter(None, room.seats):
        if sitter.since >= room.started:
            room = room.with_person(replace(sitter, came_mid_match=True))
    return seating.with_an_owner(room)


def seat_guest(state: TableState, player: Player, command: cmd.SeatGuest) -> Change:
    """In a free seat, in place of another name, or in the owner's own."""
    room, seat = state.room, command.seat
    if 0 <= seat < len(room.seats) and (sitter := room.seats[seat]):
        if sitter.player == player.id:
            room = replace(room, watchers=(*room.watchers, Occupant(sitter.name, player.id)))
        if sitter.player == player.id or not sitter.has_device:
            room = room.with_seat(seat, None)
    waiting = room.watcher_named(command.name)
    if waiting is None or waiting.has_device:
        waiting = seating.without_a_device(command.name, state.services.rng)
    room, _ = seating.sit(room, waiting, seat)
    if (before := state.room.seats[seat]) and _corrects(command, before.name):
        room = room.with_seat(seat, replace(seating.occupant_at(room, seat), since=before.since))
        room = finished_sheet.with_corrected_name(room, seat, before.name)
    return state.reseated(room, Notice("joined", waiting.name))


def _corrects(command: cmd.SeatGuest, name: str) -> bool:
    if command.corrects is not None:
        return command.corrects
    return SequenceMatcher(a=person_of(name), b=person_of(command.name)).ratio() >= CLOSE_SPELLING


def queue_guest(state: TableState, _player: Player, command: cmd.QueueGuest) -> Change:
    room = state.room
    if not command.waiting:
        person = seating.named(
            command.name, [each for each in room.watchers if not each.has_device]
        )
        room = replace(room, watchers=tuple(each for each in room.watchers if each != person))
        return state.seated(room, TableNews("unqueued", person.name))
    person = seating.without_a_device(command.name, state.services.rng)
    seating.check_name(room, person)
    room = line.join(state.with_a_watchers_place(room, person), person)
    return state.seated(room, TableNews("queued", person.name))
