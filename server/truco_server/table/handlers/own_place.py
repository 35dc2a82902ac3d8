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
    room, seat = state.room, state.room.seat_of(player.id)
    if seat is None:
        return _take_over_a_deserted_table(state, room.people[player.id])
    owner = state.owner
    if owner.player in (player.id, None):
        return state.unchanged()
    _check_idle(state, [owner.player or ""], IDLE_SECONDS)
    return state.to_new_owner(seat, TableNews("took_controls", room.name_at(seat), owner.name))


def _take_over_a_deserted_table(state: TableState, person: Occupant) -> Change:
    """He takes a free seat, or else a bot's, or else the owner's. Its person joins the line."""
    room, owner = state.room, state.room.people[state.room.owner]
    if state.owner_id in state.connected:
        raise Refused("not_seated", "You have no seat at this table.")
    seating.check_name(room, person := replace(person, wants=""))
    wait = state.services.limits.abandoned_seconds if state.playing else IDLE_SECONDS
    _check_idle(
        state, [room.owner, *(each.player for each in room.seats if each and each.player)], wait
    )
    held = seating.seats_held(room, person) if state.playing else set()
    ranked = [
        (seat not in held, bool(each), bool(each and each.player), each != owner, seat)
        for seat, each in enumerate(room.seats)
    ]
    seat = min(ranked)[-1]
    state.check_may_sit(person, seat)
    before, room = room.seats[seat], seating.place(room, person, seat)
    if before and before.player:
        room = line.join(room, replace(before, bot=None, missed="lost_turn"))
    assert person.player
    news = TableNews("took_controls", person.name, owner.name)
    return state.reseated(replace(room, owner=person.player), news)


def _check_idle(state: TableState, players: list[str], seconds: float) -> None:
    members = [state.members[each] for each in players]
    latest = max(each.active_at if each.outbox else each.left_at for each in members)
    if state.services.clock.now() - latest < seconds:
        raise Refused("owner_active", f"The owner has acted in the last {seconds:.0f} s.")


def leave(state: TableState, player: Player, _command: cmd.Leave) -> Change:
    room, person = state.room, state.room.people[player.id]
    left = Notice("left", person.name)
    if (seat := room.seat_of(player.id)) is not None:
        return state.vacated(room, seat, left)
    room = seating.without_watcher(room, player.id)
    return state.seated(room, *([] if person.is_screen else [left]))
