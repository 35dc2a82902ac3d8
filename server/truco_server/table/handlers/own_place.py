"""What someone at a table may do about his own place there."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_server.model.change import Change
from truco_server.model.seats import line, seating
from truco_server.model.seats.room import Occupant
from truco_server.table.people.players import Player
from truco_server.table.state import TableState

IDLE_SECONDS = 60


def queue(state: TableState, player: Player, command: cmd.Queue) -> Change:
    room, person, waiting = state.room, state.room.people[player.id], command.waiting
    if person not in room.watchers:
        raise Refused("already_at_table", "You have a seat. Stand up first.")
    if waiting == person.waiting:
        return state.unchanged()
    if not waiting:
        room = room.with_person(replace(person, waiting=False))
        return state.seated(room, TableNews("unqueued", person.name))
    person = replace(person, wants="", is_screen=False)
    seating.check_name(room, person)
    room = state.with_a_watchers_place(room, person)
    return state.seated(line.join(room, person), TableNews("queued", person.name))


def stand_up(state: TableState, player: Player, _command: cmd.StandUp) -> Change:
    room = state.room
    seat = state.seat_of(player)
    if not any(each and each.player not in (None, player.id) for each in room.seats):
        raise Refused("last_player", "A table needs one person seated.")
    watcher = Occupant(room.name_at(seat), player.id)
    room = state.with_a_watchers_place(room, watcher)
    room = replace(room, watchers=(*room.watchers, watcher))
    return state.vacated(room, seat, TableNews("stood_up", watcher.name))


def take_controls(state: TableState, player: Player, _command: cmd.TakeControls) -> Change:
    room, services, seat = state.room, state.services, state.seat_of(player)
    owner = seating.occupant_at(room, state.owner)
    if seat == state.owner or owner.player is None:
        return state.unchanged()
    if services.clock.now() - services.players.with_id(owner.player).active_at < IDLE_SECONDS:
        raise Refused("owner_active", f"The owner has acted in the last {IDLE_SECONDS} s.")
    return state.to_new_owner(seat, TableNews("took_controls", room.name_at(seat), owner.name))


def leave(state: TableState, player: Player, _command: cmd.Leave) -> Change:
    room, person = state.room, state.room.people[player.id]
    left = Notice("left", person.name)
    if (seat := room.seat_of(player.id)) is not None:
        return state.vacated(room, seat, left)
    room = seating.without_watcher(room, player.id)
    return state.seated(room, *([] if person.is_screen else [left]))
