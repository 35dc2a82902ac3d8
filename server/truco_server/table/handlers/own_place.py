"""What someone at a table may do about their own place there."""

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_server.model.change import Change
from truco_server.model.seats import handovers, line, ownership, seating
from truco_server.table.guards import check_idle
from truco_server.table.handlers.entering import check_unseated
from truco_server.table.people.players import Player
from truco_server.table.reseating import changed, vacated
from truco_server.table.state import TableState


def queue(state: TableState, player: Player, command: cmd.Queue) -> Change:
    room, member = state.room, state.room.people[player.id]
    check_unseated(room, member)
    if command.waiting == (member in room.line):
        return state.unchanged()
    if not command.waiting:
        room = room.with_unseated(member, "watchers")
        return changed(state, room, TableNews("unqueued", member.name))
    seating.check_name(room, member)
    room = line.join(handovers.without_claim_of(room, member), member)
    return changed(state, room, TableNews("queued", member.name))


def stand_up(state: TableState, player: Player, _command: cmd.StandUp) -> Change:
    room, seat, member = state.room, state.seat_of(player), state.room.people[player.id]
    if not any(each and not each.bot and each != member for each in room.seats):
        raise Refused("last_player", "A table needs one person seated.")
    room = room.with_unseated(member, "watchers")
    return vacated(state, room, seat, TableNews("stood_up", member.name))


def take_controls(state: TableState, player: Player, _command: cmd.TakeControls) -> Change:
    room, member, owner = state.room, state.room.people[player.id], state.owner
    if owner.id == member.id:
        return state.unchanged()
    if member in room.screens:
        raise Refused("not_seated", "A big screen can't have the controls.")
    seating.check_name(room, member)
    check_idle(state, ownership.ahead_of(room, member, state.connected))
    room = ownership.handed_to(room, member, state.connected)
    return changed(state, room, TableNews("took_controls", member.name, owner.name))


def leave(state: TableState, player: Player, _command: cmd.Leave) -> Change:
    room, member = state.room, state.room.people[player.id]
    left = Notice("left", member.name)
    if (seat := room.seat_of(player.id)) is not None:
        return vacated(state, room.without(member), seat, left)
    return changed(state, room.without(member), *([] if member in room.screens else [left]))
