"""What anyone may do about his own place at a table."""

from dataclasses import replace

from truco_protocol import commands as cmd
from truco_protocol.errors import Refused
from truco_protocol.events import Notice, TableNews
from truco_protocol.names import is_same_name
from truco_server.model import claims, line, seating, watchers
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
            room = usher.watching(room, replace(person, wants="", is_screen=command.screen))
            return usher.seated(
                room, *([] if command.screen else [Notice("watching", person.name)])
            )
        case cmd.Claim():
            return _claim(usher, player, command)
        case cmd.AnswerClaim():
            return _answer(usher, player, command)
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
            person, seat = _member(room, player), room.seat_of(player.id)
            left = Notice("left", person.name)
            if seat is None:
                room = seating.without_watcher(room, player.id)
                return usher.seated(room, *([] if person.is_screen else [left]))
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
        return usher.to_new_device(spent, seat, player.id, by_himself=True)
    assert seat is not None
    if 0 <= seat < len(room.seats) and room.seats[seat] is None:
        return _join(usher, player, seat)
    sitter = seating.occupant_at(room, seat)
    room, person = _admitted(usher, player)
    usher.check_may_sit(person, seat)
    person = replace(person, wants=sitter.name, vetted=True, is_screen=False)
    room = usher.watching(room, person)
    is_his = claims.is_namesake(person, sitter)
    news = TableNews("claimed_own" if is_his else "claimed", person.name, sitter.name)
    return usher.seated(room, news)


def _answer(usher: Usher, player: Player, answer: cmd.AnswerClaim) -> Change:
    room, seat, own_seat = usher.room, answer.seat, usher.room.seat_of(player.id)
    is_host = usher.services.players.is_host(answer.host_key)
    not_asked = Refused("not_owner", "That claim is for someone else to answer.", "not_your_answer")
    if own_seat is None and not is_host:
        raise not_asked
    person, sitter = claims.claimant(room, seat, answer.name), seating.occupant_at(room, seat)
    assert person.player
    asked = claims.asked(room, seat, person, usher.connected, usher.unanswered)
    if own_seat not in asked and not is_host:
        raise not_asked
    if not answer.allow:
        room = watchers.without_claim(room, person, usher.services.limits.watchers)
        news = TableNews("claim_refused", person.name, sitter.name)
        return usher.seated(room, news, cause="refused")
    if claims.is_namesake(person, sitter):
        return usher.to_new_device(room, seat, person.player, by_himself=own_seat == seat)
    usher.check_may_sit(person, seat)
    room = seating.with_a_seated_owner(seating.place(room, person, seat))
    return usher.reseated(room, TableNews("took_seat", person.name, sitter.name), "taken")


def _queue(usher: Usher, person: Occupant, waiting: bool) -> Change:
    room = usher.room
    if person not in room.watchers:
        raise Refused("already_at_table", "You have a seat. Stand up first.")
    if waiting == person.waiting:
        return Change(room, usher.game)
    if not waiting:
        room = room.with_person(replace(person, waiting=False))
        return usher.seated(room, TableNews("unqueued", person.name))
    person = replace(person, wants="", is_screen=False)
    seating.check_name(room, person)
    room = usher.with_a_watchers_place(room, person)
    return usher.seated(line.join(room, person), TableNews("queued", person.name))


def _stand_up(usher: Usher, player: Player) -> Change:
    room = usher.room
    seat = seat_of(room, player)
    if not any(each and each.player not in (None, player.id) for each in room.seats):
        raise Refused("last_player", "A table needs one person seated.")
    watcher = Occupant(room.name_at(seat), player.id)
    room = usher.with_a_watchers_place(room, watcher)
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
    room = usher.room
    if person := room.people.get(player.id):
        return room, person
    if any(
        each.player in player.device or is_same_name(each.name, player.name) for each in room.barred
    ):
        raise Refused("put_out", "The owner has put you out of this table.")
    # A watcher who went away gives up his name, but a name alone takes no place in the line.
    kept = (
        each
        for each in room.watchers
        if each.player in usher.connected
        or each.waiting
        or not is_same_name(each.name, player.name)
    )
    return replace(room, watchers=tuple(kept)), Occupant(player.name, player.id)
