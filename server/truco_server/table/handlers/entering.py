"""Coming to a table: to open it, to play or to watch."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice
from truco_protocol.names import is_same_person, passes_for
from truco_server.model.change import Change
from truco_server.model.seats import line, seating
from truco_server.model.seats.room import Occupant, Room
from truco_server.table.people.players import Player
from truco_server.table.state import TableState


def create(state: TableState, player: Player, _command: cmd.Create) -> Change:
    return take_seat(state, player, 0)


def join(state: TableState, player: Player, command: cmd.Join) -> Change:
    return take_seat(state, player, command.seat)


def watch(state: TableState, player: Player, command: cmd.Watch) -> Change:
    room, person = admitted(state, player)
    room = state.watching(room, replace(person, wants="", is_screen=command.screen))
    return state.seated(room, *([] if command.screen else [Notice("watching", person.name)]))


def take_seat(state: TableState, player: Player, seat: int | None) -> Change:
    if state.room.booking:
        return _take_kept_seat(state, player)
    room, person = admitted(state, player)
    before = room.seat_of(player.id)
    room, seat = seating.sit(room, replace(person, wants=""), seat)
    if seat == before:
        return state.unchanged()
    state.check_may_sit(person, seat)
    if before is None:
        _check_his_turn(state, person, seat)
    return state.reseated(room, Notice("joined" if before is None else "moved", person.name))


def _take_kept_seat(state: TableState, player: Player) -> Change:
    """From a bot too, or from the name that stood for him at a real deck."""
    room, seat = state.room, state.room.seat_kept_for(player.id)
    if room.seat_of(player.id) is not None:
        return state.unchanged()
    if seat is None or room.booking is None:
        raise Refused("table_full", "Its seats are kept for the tournament. You can still watch.")
    if (sitter := room.seats[seat]) and sitter.player and sitter.has_device:
        raise Refused("seat_taken", "Someone else has your seat. Ask for it.")
    if any(each.player == player.id for each in room.barred):
        raise Refused("put_out", "The organiser has put you out of this table.")
    person = room.booking.seats[seat]
    state.check_may_sit(person, seat)
    return state.reseated(seating.place(room, person, seat), Notice("joined", person.name))


def _check_his_turn(state: TableState, person: Occupant, seat: int) -> None:
    """Free seats are for the line, unless this one was his own in the match being played."""
    room = state.room
    due = [each.player for at, each in line.turns(room, state.connected) if room.seats[at] is None]
    was_his = state.playing and seat in seating.seats_held(room, person)
    if len(due) >= room.seats.count(None) and person.player not in due and not was_his:
        raise Refused("table_full", "The free seats are for those who wait in line.")


def admitted(state: TableState, player: Player) -> tuple[Room, Occupant]:
    room = state.room
    if person := room.people.get(player.id):
        return room, person
    if any(
        each.player in player.device or passes_for(each.name, player.name) for each in room.barred
    ):
        raise Refused("put_out", "The owner has put you out of this table.")
    # A watcher who went away gives up his name, but a name alone takes no place in the line.
    kept = (
        each
        for each in room.watchers
        if each.player in state.connected
        or each.player == room.owner
        or each.waiting
        or not is_same_person(each.name, player.name)
    )
    return replace(room, watchers=tuple(kept)), Occupant(player.name, player.id)
