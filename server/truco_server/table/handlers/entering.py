"""Coming to a table: to open it, to play or to watch."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_protocol.names import passes_for
from truco_server.model.change import Change
from truco_server.model.seats import handovers, ousted, resumption, seating
from truco_server.model.seats.member import Member
from truco_server.model.seats.room import Room
from truco_server.table.guards import check_idle
from truco_server.table.people.players import Player
from truco_server.table.reseating import changed, check_may_sit, rearranged
from truco_server.table.state import TableState


def create(state: TableState, player: Player, _command: cmd.Create) -> Change:
    return take_seat(state, player, None)


def join(state: TableState, player: Player, command: cmd.Join) -> Change:
    return take_seat(state, player, command.seat)


def watch(state: TableState, player: Player, command: cmd.Watch) -> Change:
    room, member = admitted(state, player)
    check_unseated(room, member)
    room = handovers.without_claim_of(room, member)
    seating.check_name(room, member)
    if _is_a_new_device(state, member):
        return changed(state, room, TableNews("changed_device", member.name), cause="moved")
    if command.screen:
        return changed(state, room.with_unseated(member, "screens"))
    if member not in (*room.line, *room.watchers):
        room = room.with_unseated(member, "watchers")
    return changed(state, room, Notice("watching", member.name))


def take_seat(state: TableState, player: Player, seat: int | None) -> Change:
    if state.room.is_run_from_outside:
        return _take_kept_seat(state, player)
    room, member = admitted(state, player)
    before, is_a_move = room.seat_of(player.id), _is_a_new_device(state, member)
    if before is not None and seat in (None, before):
        return state.unchanged()
    seating.check_name(room, member)
    due = [each.seat for each in state.turns if each.member.id == member.id]
    if seat is None:
        seat = _best_seat(room, member, due)
        if seat is None and is_a_move:  # The person goes on waiting, on the new device.
            return changed(state, room, TableNews("changed_device", member.name), cause="moved")
    if seat is None:
        raise Refused("table_full", "Every seat is taken. You can still watch.")
    if due and seat in (each.seat for each in state.turns) and _is_a_bots(room, seat):
        room = room.with_seat(seat, None)
    room = seating.sit(room, member, seat)
    check_may_sit(state, member, seat)
    notice = Notice("joined" if before is None else "moved", member.name)
    return rearranged(state, room, notice, cause="moved" if is_a_move else None)


def _best_seat(room: Room, member: Member, due: list[int]) -> int | None:
    free = [seat for seat, each in enumerate(room.seats) if each is None]
    own = ousted.seat_freed_from(room, member.player or ""), *seating.seats_held(room, member)
    at_hand = [*free, *(seat for seat in due if _is_a_bots(room, seat))]
    awaiting = resumption.seat_awaiting(room, member.name)
    return next((each for each in (*own, awaiting, *due, *free) if each in at_hand), None)


def _is_a_bots(room: Room, seat: int) -> bool:
    return bool((sitter := room.seats[seat]) and sitter.bot)


def _take_kept_seat(state: TableState, player: Player) -> Change:
    """Takes it from a bot too, or from the name that stood for the person at a real deck."""
    room, seat = state.room, state.room.seat_kept_for(player.id)
    if room.seat_of(player.id) is not None:
        return state.unchanged()
    if seat is None:
        raise Refused("table_full", "Its seats are kept for the tournament. You can still watch.")
    if (sitter := room.seats[seat]) and sitter.player:
        raise Refused("seat_taken", "Someone else has your seat. Ask for it.")
    if any(each.player == player.id for each in room.barred):
        raise Refused("put_out", "The organiser has put you out of this table.")
    if watcher := room.people.get(player.id):
        room = room.without(watcher)
    member = room.newcomer(room.kept_seats[seat].name, player.id)
    check_may_sit(state, member, seat)
    return rearranged(state, seating.place(room, member, seat), Notice("joined", member.name))


def admitted(state: TableState, player: Player) -> tuple[Room, Member]:
    """The sender's member, who may be new and have no place yet.

    A place with no seat has no cards, so it follows a name while its own device is away.
    """
    room = state.room
    if member := room.people.get(player.id):
        return room, member
    if any(
        each.player in player.device or passes_for(each.name, player.name) for each in room.barred
    ):
        raise Refused("put_out", "The owner has put you out of this table.")
    namesake = room.unseated_named(player.name)
    if namesake is None or namesake.player in state.connected:
        return room, room.newcomer(player.name, player.id)
    if namesake.id != room.owner and namesake not in room.line:
        return room.without(namesake), room.newcomer(player.name, player.id)
    if namesake.id == room.owner and namesake in room.line and namesake != state.owner:
        room = replace(room, owner=state.owner.id)  # The controls stay with whoever has them now.
    elif namesake.id == room.owner and namesake.player:
        check_idle(state, {namesake.player})
    room = handovers.with_new_device(room, namesake, player.id)
    return room, room.people[player.id]


def check_unseated(room: Room, member: Member) -> None:
    if room.seat_of_member(member.id) is not None:
        raise Refused("already_at_table", "You have a seat here. Leave it first.")


def _is_a_new_device(state: TableState, member: Member) -> bool:
    before = state.room.member(member.id)
    return before is not None and before.player != member.player
