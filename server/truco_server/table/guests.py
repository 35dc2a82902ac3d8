"""What anyone may do about his own place at a table."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_protocol.names import look_of
from truco_server.model import claims, line, seating
from truco_server.model.change import Change
from truco_server.model.room import Occupant, Room
from truco_server.table.players import Player
from truco_server.table.usher import Usher, seat_of

IDLE_SECONDS = 60


def decide(usher: Usher, player: Player, command: cmd.GuestCommand) -> Change:
    room, services = usher.room, usher.services
    match command:
        case cmd.Create():
            return _join(usher, player, 0)
        case cmd.Join():
            return _join(usher, player, command.seat)
        case cmd.Watch():
            room, person = _admitted(usher, player)
            room = seating.watch(room, replace(person, wants=""), services.limits.watchers)
            return usher.seated(room, Notice("watching", person.name))
        case cmd.Claim():
            return _claim(usher, player, command)
        case cmd.SeatCode():
            seat_of(room, player)
            now = services.clock.unix_time()
            return usher.seated(claims.with_new_code(room, player.id, services.rng, now))
        case cmd.Queue():
            return _queue(usher, _member(room, player), command.waiting)
        case cmd.StandUp():
            return _stand_up(usher, player)
        case cmd.TakeControls():
            return _take_controls(usher, seat_of(room, player))
        case cmd.Leave():
            left, seat = Notice("left", _member(room, player).name), room.seat_of(player.id)
            if seat is None:
                return usher.seated(seating.without_watcher(room, player.id), left)
            return usher.vacated(room, seat, left)


def _join(usher: Usher, player: Player, seat: int | None) -> Change:
    room, person = _admitted(usher, player)
    before = room.seat_of(player.id)
    room, seat = seating.sit(room, replace(person, wants=""), seat, usher.playing)
    if seat == before:
        return Change(usher.room, usher.game)
    usher.check_may_sit(person, seat)
    return usher.reseated(room, Notice("joined" if before is None else "moved", person.name))


def _claim(usher: Usher, player: Player, claim: cmd.Claim) -> Change:
    room, seat = usher.room, claim.seat
    if room.seat_of(player.id) is not None:
        raise Refused("already_at_table", "You have a seat here. Leave it first.")
    if claim.code:
        seat = claims.seat_opened_by(room, claim.code, usher.services.clock.unix_time())
        if seat is None:
            raise Refused("wrong_code", "That code has run out.")
        spent = replace(room, codes=tuple(each for each in room.codes if each.code != claim.code))
        return usher.to_new_device(spent, seat, player.id)
    assert seat is not None
    if 0 <= seat < len(room.seats) and room.seats[seat] is None:
        return _join(usher, player, seat)
    sitter = seating.occupant_at(room, seat)
    room, person = _admitted(usher, player)
    usher.check_may_sit(person, seat)
    person = replace(person, wants=sitter.name, vetted=True)
    room = seating.watch(room, person, usher.services.limits.watchers)
    is_his = claims.is_namesake(person, sitter)
    news = TableNews("claimed_own" if is_his else "claimed", person.name, sitter.name)
    return usher.seated(room, news)


def _queue(usher: Usher, person: Occupant, waiting: bool) -> Change:
    room = usher.room
    if person not in room.watchers:
        raise Refused("already_at_table", "You have a seat. Stand up first.")
    if waiting == person.waiting:
        return Change(room, usher.game)
    if not waiting:
        room = room.with_person(replace(person, waiting=False))
        return usher.seated(room, TableNews("unqueued", person.name))
    person = replace(person, wants="")
    seating.check_name(room, person)
    return usher.seated(line.join(room, person), TableNews("queued", person.name))


def _stand_up(usher: Usher, player: Player) -> Change:
    room = usher.room
    seat = seat_of(room, player)
    if not any(each and each.player not in (None, player.id) for each in room.seats):
        raise Refused("last_player", "A table needs one person seated.")
    watcher = Occupant(room.name_at(seat), player.id)
    room = replace(room, watchers=(*room.watchers, watcher))
    return usher.vacated(room, seat, TableNews("stood_up", watcher.name))


def _take_controls(usher: Usher, seat: int) -> Change:
    room, services = usher.room, usher.services
    owner = seating.occupant_at(room, usher.owner)
    if seat == usher.owner or owner.player is None:
        return Change(room, usher.game)
    if services.clock.now() - services.players.with_id(owner.player).active_at < IDLE_SECONDS:
        raise Refused("owner_active", f"The owner has acted in the last {IDLE_SECONDS} s.")
    return usher.to_new_owner(seat, TableNews("took_controls", room.name_at(seat), owner.name))


def _member(room: Room, player: Player) -> Occupant:
    if player.id not in room.people:
        raise Refused("not_at_table", "You are not at a table.")
    return room.people[player.id]


def _admitted(usher: Usher, player: Player) -> tuple[Room, Occupant]:
    room, look = usher.room, look_of(player.name)
    if person := room.people.get(player.id):
        return room, person
    if any(each.player == player.id or look_of(each.name) == look for each in room.barred):
        raise Refused("put_out", "The owner has put you out of this table.")
    # A watcher who went away keeps his place only while it is in nobody's way.
    away = [each for each in room.watchers if each.player not in usher.connected]
    if namesake := next((each for each in away if look_of(each.name) == look), None):
        person = Occupant(player.name, player.id, waiting=namesake.waiting)
        watchers = tuple(person if each is namesake else each for each in room.watchers)
        return replace(room, watchers=watchers), person
    if len(room.watchers) >= usher.services.limits.watchers:
        kept = tuple(each for each in room.watchers if each.waiting or each not in away)
        room = replace(room, watchers=kept)
    return room, Occupant(player.name, player.id)
