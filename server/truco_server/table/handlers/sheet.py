"""Keeping the score for a real deck, and naming its players who have no device."""

from dataclasses import replace
from difflib import SequenceMatcher

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_protocol.names import is_same_person, person_of
from truco_server.model.change import Change
from truco_server.model.seats import finished_sheet, handovers, line, seating
from truco_server.model.seats.room import Room
from truco_server.records.lines import SheetEntry
from truco_server.rules import RuleError
from truco_server.table.handlers import own_place
from truco_server.table.people.players import Player
from truco_server.table.reseating import changed, rearranged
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
            member = room.unseated_named(each.name) or room.newcomer(each.name)
            room = seating.place(room, member, each.seat)
    return handovers.without(room, handovers.lapsed(room).__contains__)


def seat_by_name(state: TableState, player: Player, command: cmd.SeatGuest) -> Change:
    """Names a free seat, another name's, or the owner's own."""
    room, seat = state.room, command.seat
    before, own = room.seats[seat] if 0 <= seat < len(room.seats) else None, room.people[player.id]
    if before == own and is_same_person(command.name, own.name):
        return state.unchanged()
    if before and before.player == player.id:
        room = room.with_unseated(before, "watchers")
    elif before and not before.player:
        room = room.without(before)
    sits_down = is_same_person(command.name, own.name) and not (before and own in room.seats)
    member = own if sits_down else room.unseated_named(command.name)
    if member is None or member.player not in (None, player.id):
        member = room.newcomer(command.name)
    room = seating.sit(room, member, seat)
    if before and _corrects(command, before.name):
        room = room.with_member(replace(member, since=before.since))
        room = replace(room, losers=state.room.losers)
        room = finished_sheet.with_corrected_name(room, seat, before.name)
    return rearranged(state, room, Notice("joined", member.name))


def _corrects(command: cmd.SeatGuest, name: str) -> bool:
    if command.corrects is not None:
        return command.corrects
    return SequenceMatcher(a=person_of(name), b=person_of(command.name)).ratio() >= CLOSE_SPELLING


def queue_by_name(state: TableState, player: Player, command: cmd.QueueGuest) -> Change:
    room, own = state.room, state.room.people[player.id]
    if own in room.unseated and is_same_person(command.name, own.name):
        return own_place.queue(state, player, cmd.Queue(id=command.id, waiting=command.waiting))
    if not command.waiting:
        member = seating.named(command.name, [each for each in room.line if not each.player])
        return changed(state, room.without(member), TableNews("unqueued", member.name))
    member = room.newcomer(command.name)
    seating.check_name(room, member)
    return changed(state, line.join(room, member), TableNews("queued", member.name))
